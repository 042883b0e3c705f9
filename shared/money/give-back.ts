import { roundShares } from './divide.ts';
import { minor, ZERO, type Minor } from './money.ts';

/** What one payment type has paid of an invoice, less what has gone back to it. Tips are no part of it. */
export interface WayPaid {
  paymentTypeId: string | null;
  kind: string;
  amount: Minor;
  rounding: Minor;
}

/** In coins that exist, and never more than was handed over. The last of it evens out every earlier rounding. */
function roundingOf(way: WayPaid, amount: Minor, cashStep: Minor): Minor {
  if (amount === way.amount) return way.rounding;
  const isRounded = way.kind === 'cash' && cashStep > 0;
  const [steps = 0] = isRounded
    ? roundShares({ numerators: [BigInt(amount)], denominator: BigInt(cashStep) })
    : [];
  return minor(Math.min(isRounded ? steps * cashStep : amount, way.amount + way.rounding) - amount);
}

/**
 * Shares a refund among the ways that its invoice was paid, to none more than it paid. The chosen type comes
 * first and cash last, so that a card payment is not turned into cash unless a manager says so.
 */
export function giveBack<Way extends WayPaid>(
  ways: readonly Way[],
  refund: Minor,
  { firstTo, cashStep = ZERO }: { firstTo?: string | null; cashStep?: Minor },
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
      return { ...way, amount, rounding: roundingOf(way, amount, cashStep) };
    });
}
