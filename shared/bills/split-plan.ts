import type { SplitPlan } from '#shared/api/bills.ts';
import { Refusal } from '#shared/refusal.ts';

/** What is still to be shared out of one item. */
export interface Sharable {
  orderItemId: string;
  quantity: number;
  seat: number | null;
}

export interface Weighing {
  /** One for each share: its seat, where the split is by seat. */
  seats: (number | null)[];
  weightsOf: (line: Sharable) => number[];
}

export function seatsAmong(lines: readonly Pick<Sharable, 'seat'>[]): number[] {
  return [...new Set(lines.flatMap(({ seat }) => seat ?? []))].sort((a, b) => a - b);
}

function bySeat(lines: readonly Sharable[]): Weighing {
  const seats = seatsAmong(lines);
  if (seats.length < 2)
    throw new Refusal(409, 'To split by seat, there must be items on at least two seats.');
  return {
    seats,
    weightsOf: (line) => seats.map((seat) => Number(line.seat === null || line.seat === seat)),
  };
}

function byItem(shares: Extract<SplitPlan, { by: 'item' }>['shares'], lines: readonly Sharable[]): Weighing {
  const stranger = shares.flat().find(({ id }) => !lines.some(({ orderItemId }) => orderItemId === id));
  if (stranger) throw new Refusal(409, `The item ${stranger.id} is not among what is left to pay.`);
  return {
    seats: [...shares.map(() => null), null],
    weightsOf({ orderItemId, quantity }) {
      const taken = shares.map((items) =>
        items.reduce((count, item) => count + (item.id === orderItemId ? item.quantity : 0), 0),
      );
      const unclaimed = taken.reduce((rest, count) => rest - count, Math.max(quantity, 1));
      return [...taken, Math.max(unclaimed, 0)];
    },
  };
}

/** How much of each line falls to each share. */
export function weigh(plan: SplitPlan, lines: readonly Sharable[]): Weighing {
  if (plan.by === 'seat') return bySeat(lines);
  if (plan.by === 'item') return byItem(plan.shares, lines);
  const seats = Array.from({ length: plan.ways }, () => null);
  return { seats, weightsOf: () => seats.map(() => 1) };
}
