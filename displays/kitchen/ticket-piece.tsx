import { ArrowRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { ScreenSettings } from '#kit/live/screen-settings.ts';
import { classes } from '#kit/ui/classes.ts';
import { StationProgress } from './station-progress.tsx';
import { texts } from './texts.ts';
import { TicketHead } from './ticket-head.tsx';
import { TicketLine } from './ticket-line.tsx';
import { TicketTools } from './ticket-tools.tsx';
import { nameOf, type Ticket } from './tickets.ts';
import styles from './ticket.module.css';

interface TicketPieceProps {
  ticket: Ticket;
  settings: ScreenSettings | null;
  from?: number;
  to?: number;
  scale?: number;
  /** Where on the screen the piece is. */
  spot?: string;
}

/** A ticket, or as much of it as one column holds. */
export const TicketPiece = memo(function TicketPiece({
  ticket,
  settings,
  from = 0,
  to = ticket.lines.length,
  scale = 1,
  spot = '',
}: TicketPieceProps): ReactNode {
  const name = nameOf(ticket);
  const [continued, continues] = [from > 0, to < ticket.lines.length];
  return (
    <article
      className={classes(
        styles.ticket,
        ticket.rush && styles.rush,
        continued && styles.continued,
        continues && styles.continues,
      )}
      aria-label={continued ? `${name}, ${texts.continued}` : name}
    >
      {continued ? (
        <p className={styles.seam}>
          <b>{ticket.order.tokenLabel}</b>
          <small>
            {ticket.earlierDay} {texts.continued}
          </small>
        </p>
      ) : (
        <>
          {ticket.rush && <p className={styles.rushBand}>{texts.rush}</p>}
          <TicketHead ticket={ticket} settings={settings} />
          {ticket.wave !== 'held' && (
            <div className={styles.strip}>
              <StationProgress ticket={ticket} />
              {settings && !settings.notSelling && (
                <TicketTools ticket={ticket} rules={settings.houseRules} spot={spot} />
              )}
            </div>
          )}
        </>
      )}
      <ul style={{ fontSize: `${scale}em` }}>
        {ticket.lines.slice(from, to).map((item, index) => (
          <TicketLine
            key={item.id}
            item={item}
            token={name}
            spot={`${spot} ${index}`}
            leaving={ticket.leaving}
            viewOnly={Boolean(settings?.notSelling)}
          />
        ))}
      </ul>
      {continues && (
        <p className={classes(styles.seam, styles.onward)}>
          <small>{texts.continues}</small>
          <ArrowRight size="0.8em" aria-hidden />
        </p>
      )}
    </article>
  );
});
