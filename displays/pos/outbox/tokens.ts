import type { Sale } from './entry.ts';

// Longer than any business day, so the till needs no time zone to know that one has ended.
const LONGEST_DAY_MS = 26 * 60 * 60 * 1000;

export interface TokenCount {
  count: number;
  issuedAt: number;
}

/** Starts again at 1 only when the hub itself was heard a whole day after the last token: a guessed time may be wrong. */
export function nextCount(
  last: TokenCount | undefined,
  { soldAt, lastContactAt }: Pick<Sale, 'soldAt' | 'lastContactAt'>,
): TokenCount {
  if (!last || lastContactAt - last.issuedAt > LONGEST_DAY_MS) return { count: 1, issuedAt: soldAt };
  return { count: last.count + 1, issuedAt: Math.max(last.issuedAt, soldAt) };
}
