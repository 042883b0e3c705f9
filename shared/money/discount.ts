import { divide, roundShares } from './divide.ts';
import { minor, scaled, sum, ZERO, type Minor } from './money.ts';
import { amountOf, RATE_DECIMALS, type Charge } from './pricing.ts';

/** A comp is 100 percent. */
export type Reduction = { percent: number } | { amount: Minor };

/** The most that can still come off some of a line's quantity, at menu prices. */
export function discountable(line: Charge, quantity = line.quantity): Minor {
  return minor(Math.min(amountOf({ ...line, quantity }), amountOf(line) - (line.discount ?? 0)));
}

/** What comes off each line, given the most that can. A percentage is rounded once, over all of them. */
export function spreadDiscount(most: readonly Minor[], reduction: Reduction): Minor[] {
  if (sum(most) === 0) return most.map(() => ZERO);
  if ('amount' in reduction) return divide(minor(Math.min(reduction.amount, sum(most))), most);
  const rate = BigInt(scaled(reduction.percent, RATE_DECIMALS));
  return roundShares({
    numerators: most.map((amount) => BigInt(amount) * rate),
    denominator: BigInt(scaled(100, RATE_DECIMALS)),
  });
}
