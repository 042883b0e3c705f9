import { Refusal } from '#shared/refusal.ts';

/** A number comes only from a workbook, and so needs no reading. Empty is ''. */
export type Cell = string | number;

export interface Sheet {
  name: string;
  rows: Cell[][];
  /** Of a text file. */
  delimiter?: string;
}

// Orders wait while an import is written, so one file may hold them up for a second or two at most.
export const MOST_ROWS = 50_000;

export function tooManyRows(): Refusal {
  const most = MOST_ROWS.toLocaleString('en');
  return new Refusal(413, `A file can have at most ${most} rows. Split it, and import each part.`);
}

export const isFilled = (cell: Cell): boolean => cell !== '';
