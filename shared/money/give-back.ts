import { cashRoundingOf } from './cash-rounding.ts';
import { minor, type Minor } from './money.ts';

/** What one payment type has paid of an invoice, less what has gone back to it. Tips are no part of it. */
export interface WayPaid {
  paymentTypeId: string | null;
  kind: string;
  amount: Minor;
  rounding: Minor;
}

interface Coins {
  /** The smallest step of cash, in major units. */
  cashRounding: number;
  currency: string;
}

/** In coins that exist, and never more than was handed over. The last of it evens out every earlier rounding. */
function roundingOf(way: WayPaid, amount: Minor, { cashRounding, currency }: Coins): Minor {
  if (amount === way.amount) return way.rounding;
  const rounding = way.kind === 'cash' ? cashRoundingOf(amount, cashRounding, currency) : 0;
  return minor(Math.min(amount + rounding, way.amount + way.rounding) - amount);
}

/**
 * Shares a refund among the ways that its invoice was paid, to none more than it paid. The chosen type comes
 * first and cash last, so that a card payment is not turned into cash unless a manager says so.
 */
export function giveBack<Way extends WayPaid>(
  ways: readonly Way[],
  refund: Minor,
  { firstTo, ...coins }: Coins & { firstTo?: string | null },
): Way[] {
  const turnOf = ({ paymentTypeId, kind }: Way): number =>
    firstTo && paymentTypeId === firstTo ? 0 : kind === 'cash' ? 2 : 1;
  let owed: number = refund;
  return [...ways]
    .sort((a, b) => turnOf(a) - turnOf(b))
    .flatMap((way) => {
      const amount = minor(Math.min(owed, way.amount));
      if (amount <= 0) return [];
      owed -= amount;
      return { ...way, amount, rounding: roundingOf(way, amount, coins) };
    });
}
