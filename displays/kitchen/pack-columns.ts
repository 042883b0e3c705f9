/** A ticket's heights, in pixels. */
export interface TicketSize {
  head: number;
  lines: readonly number[];
}

export interface ColumnSpace {
  height: number;
  /** Between two tickets. */
  gap: number;
  /** The strip that ends a piece which continues, and the one that heads the next. */
  seam: number;
}

/** A ticket, or the part of it that one column holds: lines `from` up to, but without, `to`. */
export interface Piece<Ticket> {
  ticket: Ticket;
  from: number;
  to: number;
  top: number;
  /** Below 1 for a single line that is taller than a whole column. */
  scale: number;
}

// A ticket is easier to read in one piece, which is worth leaving this much of a column empty.
const SPARE_SHARE = 0.3;

const total = (heights: readonly number[]): number => heights.reduce((sum, height) => sum + height, 0);

/** Fills columns top to bottom in the tickets' order, breaking a ticket only between two lines. */
export function packColumns<Ticket>(
  sized: readonly (readonly [Ticket, TicketSize])[],
  { height, gap, seam }: ColumnSpace,
): Piece<Ticket>[][] {
  const columns: Piece<Ticket>[][] = [];
  let column: Piece<Ticket>[] = [];
  let top = 0;
  const nextColumn = (): void => {
    if (column.length > 0) columns.push(column);
    column = [];
    top = 0;
  };

  for (const [ticket, { head, lines }] of sized) {
    const whole = head + total(lines);
    if (whole > height - top && whole <= height && height - top < height * SPARE_SHARE) nextColumn();

    for (let from = 0; from < lines.length;) {
      const frame = (to: number): number => (from === 0 ? head : seam) + (to < lines.length ? seam : 0);
      const heightUpTo = (to: number): number => frame(to) + total(lines.slice(from, to));
      let to = from;
      while (to < lines.length && top + heightUpTo(to + 1) <= height) to++;

      if (to > from) {
        column.push({ ticket, from, to, top, scale: 1 });
        top += heightUpTo(to) + gap;
        if (to < lines.length) nextColumn();
      } else {
        if (column.length === 0) {
          to++;
          const scale = Math.max(0, height - frame(to)) / total(lines.slice(from, to));
          column.push({ ticket, from, to, top, scale });
        }
        nextColumn();
      }
      from = to;
    }
  }
  nextColumn();
  return columns;
}
