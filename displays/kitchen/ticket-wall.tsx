import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { ScreenSettings } from '#kit/live/screen-settings.ts';
import type { Box } from '#kit/ui/use-box.ts';
import { packColumns } from './pack-columns.ts';
import { PageTurn } from './page-turn.tsx';
import { TicketPiece } from './ticket-piece.tsx';
import type { Ticket } from './tickets.ts';
import { useTicketSizes } from './use-ticket-sizes.ts';
import styles from './kitchen-screen.module.css';

const NARROWEST_COLUMN_EM = 16;
const GAP_EM = 0.45;
const SEAM_EM = 1.4;
// The oldest tickets matter most, so a screen left on a later page goes back to them.
const RETURN_MS = 30_000;

interface TicketWallProps {
  tickets: readonly Ticket[];
  settings: ScreenSettings | null;
  box: Box;
  fontSize: number;
  /** Where the buttons that turn the page go. */
  pagerSlot: HTMLElement | null;
}

/** One page of columns. Tickets on other pages are counted, not drawn. */
export function TicketWall({ tickets, settings, box, fontSize, pagerSlot }: TicketWallProps): ReactNode {
  const [gap, seam] = [Math.round(GAP_EM * fontSize), Math.round(SEAM_EM * fontSize)];
  const perPage = Math.max(1, Math.floor((box.width + gap) / (NARROWEST_COLUMN_EM * fontSize + gap)));
  const width = Math.floor((box.width + gap) / perPage - gap);
  const { sized, unsized, gauge } = useTicketSizes(tickets, width, fontSize);
  const columns = packColumns(sized, { height: box.height, gap, seam });

  const [asked, setAsked] = useState({ page: 0 });
  const page = Math.min(asked.page, Math.max(0, Math.ceil(columns.length / perPage) - 1));
  const [first, end] = [page * perPage, (page + 1) * perPage];
  useEffect(() => {
    if (asked.page === 0) return undefined;
    const timer = setTimeout(() => setAsked({ page: 0 }), RETURN_MS);
    return () => clearTimeout(timer);
  }, [asked]);

  const sizes: CSSProperties & { '--seam': string } = { '--seam': `${seam}px` };
  return (
    <div style={sizes} onPointerDown={() => page > 0 && setAsked({ page })}>
      {columns.slice(first, end).flatMap((pieces, column) =>
        pieces.map(({ top, ...piece }) => (
          <div
            key={`${piece.ticket.order.id} ${piece.from}`}
            className={styles.place}
            style={{ top, left: column * (width + gap), width }}
          >
            {/* The wall's height changes as a banner above it pushes every ticket down. */}
            <TicketPiece {...piece} settings={settings} spot={`${column} ${Math.round(top)} ${box.height}`} />
          </div>
        )),
      )}
      <div ref={gauge} className={styles.gauge} style={{ width }}>
        {unsized.map((ticket) => (
          <TicketPiece key={ticket.order.id} ticket={ticket} settings={settings} />
        ))}
      </div>
      {pagerSlot &&
        createPortal(
          <>
            <PageTurn
              way="back"
              pieces={columns.slice(0, first).flat()}
              onTurn={() => setAsked({ page: page - 1 })}
            />
            <PageTurn
              way="on"
              pieces={columns.slice(end).flat()}
              onTurn={() => setAsked({ page: page + 1 })}
            />
          </>,
          pagerSlot,
        )}
    </div>
  );
}
