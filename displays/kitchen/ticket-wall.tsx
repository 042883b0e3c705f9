import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { ScreenSettings } from '#kit/live/screen-settings.ts';
import { classes } from '#kit/ui/classes.ts';
import type { Box } from '#kit/ui/use-box.ts';
import { packColumns } from './pack-columns.ts';
import { PageTurn } from './page-turn.tsx';
import { TicketPiece } from './ticket-piece.tsx';
import type { Ticket } from './tickets.ts';
import { useTicketSizes } from './use-ticket-sizes.ts';
import { turnTo, useOnShow, useWall } from './wall-state.ts';
import styles from './kitchen-screen.module.css';

const NARROWEST_COLUMN_EM = 15;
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
  const { sized, unsized, gauge } = useTicketSizes(tickets, [
    width,
    fontSize,
    settings?.notSelling,
    settings?.houseRules.kitchenTools,
    settings?.houseRules.expo,
  ]);
  const columns = packColumns(sized, { height: box.height, gap, seam });

  const { asked, selected } = useWall();
  const selectedColumn = columns.findIndex((pieces) => pieces.some(({ ticket }) => ticket.key === selected));
  const lastPage = Math.max(0, Math.ceil(columns.length / perPage) - 1);
  const page = selectedColumn < 0 ? Math.min(asked.page, lastPage) : Math.floor(selectedColumn / perPage);
  const [first, end] = [page * perPage, (page + 1) * perPage];
  const onPage = columns
    .slice(first, end)
    .flat()
    .filter(({ from, ticket }) => from === 0 && !ticket.leaving)
    .map(({ ticket }) => ticket);
  useEffect(() => useOnShow.setState({ page, lastPage, onPage }));
  useEffect(() => {
    if (page === 0 && asked.page === 0) return undefined;
    const timer = setTimeout(() => turnTo(0), RETURN_MS);
    return () => clearTimeout(timer);
  }, [asked, selected, page]);
  const digitOf = (ticket: Ticket): number | undefined => {
    const digit = onPage.indexOf(ticket) + 1;
    return selected !== null && digit >= 1 && digit <= 9 ? digit : undefined;
  };

  const sizes: CSSProperties & { '--seam': string } = { '--seam': `${seam}px` };
  return (
    <div style={sizes} onPointerDown={() => page > 0 && turnTo(page)}>
      {columns.slice(first, end).flatMap((pieces, column) =>
        pieces.map(({ top, ...piece }) => (
          <div
            key={`${piece.ticket.key} ${piece.from}`}
            className={classes(styles.place, piece.ticket.key === selected && styles.selected)}
            aria-current={piece.ticket.key === selected || undefined}
            data-digit={piece.from === 0 ? digitOf(piece.ticket) : undefined}
            style={{ top, left: column * (width + gap), width }}
          >
            {/* The wall's height changes as a banner above it pushes every ticket down. */}
            <TicketPiece {...piece} settings={settings} spot={`${column} ${Math.round(top)} ${box.height}`} />
          </div>
        )),
      )}
      <div ref={gauge} className={styles.gauge} style={{ width }}>
        {unsized.map((ticket) => (
          <TicketPiece key={ticket.key} ticket={ticket} settings={settings} />
        ))}
      </div>
      {pagerSlot &&
        createPortal(
          <>
            <PageTurn way="back" pieces={columns.slice(0, first).flat()} onTurn={() => turnTo(page - 1)} />
            <PageTurn way="on" pieces={columns.slice(end).flat()} onTurn={() => turnTo(page + 1)} />
          </>,
          pagerSlot,
        )}
    </div>
  );
}
