import { minor, sum, toMajor, toMinor, ZERO, type Minor } from '#shared/money/money.ts';
import { readCash } from '../payment/cash.ts';

const ONE_TWO_FIVE = [500, 200, 100, 50, 20, 10, 5, 2, 1, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01];

// In major units. Whatever a list lacks is entered as other cash.
const PIECES: Partial<Record<string, number[]>> = {
  USD: [100, 50, 20, 10, 5, 1, 0.25, 0.1, 0.05, 0.01],
  CAD: [100, 50, 20, 10, 5, 2, 1, 0.25, 0.1, 0.05],
  AUD: ONE_TWO_FIVE.slice(2, -2),
  GBP: ONE_TWO_FIVE.slice(3),
  INR: ONE_TWO_FIVE.slice(0, 9),
  JPY: [10_000, 5000, 2000, 1000, 500, 100, 50, 10, 5, 1],
  KWD: [20, 10, 5, 1, 0.5, 0.25, 0.1, 0.05, 0.02, 0.01, 0.005],
};

/** The notes and coins to ask about, largest first. A currency with no decimals counts in thousands. */
export function piecesIn(currency: string): Minor[] {
  const known = PIECES[currency];
  if (known) return known.map((value) => toMinor(value, currency));
  const hasDecimals = toMinor(1, currency) > 1;
  return ONE_TWO_FIVE.map((value) => toMinor(hasDecimals ? value : value * 100, currency));
}

/** Null unless it is a whole number. Nothing typed is none. */
export function readHowMany(typed = ''): number | null {
  return /^\d{0,5}$/.test(typed.trim()) ? Number(typed) : null;
}

export interface Count {
  counted: number;
  pieces?: { value: number; count: number }[];
}

/** What was typed for each note and coin, and for the rest. Null while any of it is wrong, or all of it empty. */
export function countByPieces(
  howMany: Readonly<Record<number, string>>,
  other: string,
  currency: string,
): Count | null {
  const typed = [other, ...Object.values(howMany)];
  const rest = other.trim() ? readCash(other, currency) : ZERO;
  if (rest === null || typed.every((each) => !each.trim())) return null;
  if (Object.values(howMany).some((each) => readHowMany(each) === null)) return null;
  const pieces = [
    ...piecesIn(currency).map((value) => ({ value, count: readHowMany(howMany[value]) ?? 0 })),
    { value: rest, count: 1 },
  ].filter(({ value, count }) => value * count > 0);
  return {
    counted: toMajor(sum(pieces.map(({ value, count }) => minor(value * count))), currency),
    pieces: pieces.map(({ value, count }) => ({ value: toMajor(value, currency), count })),
  };
}
