import { decimalsOf } from '#shared/money/currencies.ts';
import { formatMoney, toMajor, toMinor, type Minor } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';

// Far below any coin, and far above what adding up decimals in a caller's floats leaves behind.
const FLOAT_NOISE = 1e-7;

export const inWords = (amount: Minor, currency: string): string =>
  formatMoney(toMajor(amount, currency), currency);

/** Refuses a figure that the currency cannot hold, rather than give away a rounded one. */
export function typedAmount(major: number, currency: string): Minor {
  const amount = toMinor(major, currency);
  if (amount === 0 || Math.abs(toMajor(amount, currency) - major) > FLOAT_NOISE)
    throw new Refusal(
      400,
      `The amount ${major} has too many decimals: ${currency} has ${decimalsOf(currency)}.`,
    );
  return amount;
}
