import { minor, type Minor } from './money.ts';

/** Exact shares of an amount, none negative: each is `numerator / denominator` minor units. */
export interface Shares {
  numerators: readonly bigint[];
  denominator: bigint;
}

/**
 * Rounds the sum of the shares once, half away from zero, then hands it out by largest remainder, earlier
 * shares first on a tie. The parts always add up to the rounded whole.
 */
export function roundShares({ numerators, denominator }: Shares): Minor[] {
  const exact = numerators.reduce((total, numerator) => total + numerator, 0n);
  const whole = (2n * exact + denominator) / (2n * denominator);
  const shares = numerators.map((numerator, index) => ({
    index,
    part: numerator / denominator,
    remainder: numerator % denominator,
  }));
  const left = Number(shares.reduce((rest, share) => rest - share.part, whole));
  const byRemainder = [...shares].sort((a, b) => Number(b.remainder - a.remainder) || a.index - b.index);
  for (const share of byRemainder.slice(0, left)) share.part += 1n;
  return shares.map((share) => minor(Number(share.part)));
}

/** Divides an amount in proportion to whole-number weights: 10.00 by [1, 1, 1] is 3.34, 3.33, 3.33. */
export function divide(amount: Minor, weights: readonly number[]): Minor[] {
  return roundShares({
    numerators: weights.map((weight) => BigInt(amount) * BigInt(weight)),
    denominator: weights.reduce((total, weight) => total + BigInt(weight), 0n),
  });
}
