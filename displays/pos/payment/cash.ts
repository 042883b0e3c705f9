import { decimalsOf } from '#shared/money/currencies.ts';
import { minor, toMinor, type Minor } from '#shared/money/money.ts';

// In major units. Between them they cover the notes of small-figure and large-figure currencies alike.
const NOTES = [1, 5, 10, 20, 50, 100, 500, 1000, 5000, 10_000, 50_000, 100_000, 500_000];
const OFFERED = 4;
// Nobody counts out more notes than this.
const MOST_NOTES = 25;
// Nor, past a hundred, breaks a note this many times the bill.
const MOST_TIMES_THE_BILL = 10;

/** What a guest is likely to hand over: the total, rounded up to each size of note. */
export function likelyCash(total: Minor, currency: string): Minor[] {
  const largest = Math.max(toMinor(100, currency), total * MOST_TIMES_THE_BILL);
  const amounts = NOTES.map((note) => toMinor(note, currency))
    .filter((note) => note * MOST_NOTES >= total && note <= largest)
    .map((note) => minor(total + ((note - (total % note)) % note)))
    .filter((amount) => amount > total);
  return [...new Set(amounts)].sort((a, b) => a - b).slice(0, OFFERED);
}

/** A typed amount, with a point or a comma before its decimals. Null if the currency has no such amount. */
export function readCash(typed: string, currency: string): Minor | null {
  const [match, whole = '', fraction = ''] = /^(\d{0,10})(?:[.,](\d*))?$/.exec(typed.trim()) ?? [];
  const decimals = decimalsOf(currency);
  if (!match || !(whole || fraction) || fraction.length > decimals) return null;
  return minor(Number(whole + fraction.padEnd(decimals, '0')));
}
