import type { Box } from '#kit/ui/use-box.ts';

// In the token's own font size, with the room around it.
const CHARACTER_EM = 0.68;
const MARGINS_EM = 0.62;
const ROW_EM = 1.42;

export interface TokenGrid {
  fontSize: number;
  columns: number;
  rows: number;
}

/** The largest of the sizes at which all the tokens fit, else the smallest, which then needs pages. */
export function fitTokens(labels: readonly string[], box: Box, fontSizes: readonly number[]): TokenGrid {
  const widthEm = Math.max(2, ...labels.map(({ length }) => length)) * CHARACTER_EM + MARGINS_EM;
  const gridAt = (wanted: number): TokenGrid => {
    const fontSize = Math.min(wanted, box.width / widthEm);
    const fitting = (room: number, em: number): number => Math.max(1, Math.floor(room / (em * fontSize)));
    return { fontSize, columns: fitting(box.width, widthEm), rows: fitting(box.height, ROW_EM) };
  };
  const largestFirst = [...fontSizes].sort((a, b) => b - a).map(gridAt);
  return (
    largestFirst.find(({ columns, rows }) => columns * rows >= labels.length) ??
    gridAt(Math.min(...fontSizes))
  );
}
