import type { Reader } from '#core/db/reader.ts';
import type { Wait } from '#shared/api/wait.ts';
import { groupBy } from '#shared/group-by.ts';
import { isStillToMake } from '#shared/orders/item-machine.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { readStore } from '../settings/store.ts';
import { LONGEST_PREP_MS, prepMsOf } from './prep-time.ts';

const MINUTE_MS = 60_000;
const RECENT_MS = 45 * MINUTE_MS;
const FEWEST_ORDERS = 3;
const MOST_ORDERS = 20;

const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? 0;

/** The range within which most recent orders were made. Null when too few were to say. */
export async function estimateWait(db: Reader): Promise<Wait> {
  const since = db.now - LONGEST_PREP_MS;
  const items = await db
    .selectFrom('orders')
    .innerJoin('orderItems', 'orderItems.orderId', 'orders.id')
    .select(['orderId', 'placedAt', 'orderItems.status', 'firedAt', 'completedAt', 'noPreparation'])
    .select('splitFrom')
    .where('businessDay', '>=', businessDayOf(since, await readStore(db)))
    .where('placedAt', '>', since)
    .where('orderItems.status', '!=', 'cancelled')
    .where('noPreparation', '=', false)
    .where('held', '=', false)
    .execute();

  const made: { at: number; took: number }[] = [];
  const waiting: number[] = [];
  for (const dishes of groupBy(items, ({ orderId, splitFrom }) => splitFrom ?? orderId).values()) {
    const asked = dishes.filter(isStillToMake).map(({ firedAt, placedAt }) => firedAt ?? placedAt);
    const took = Math.max(...dishes.map((dish) => prepMsOf(dish, dish.placedAt) ?? 0));
    const at = Math.max(...dishes.map(({ completedAt }) => completedAt ?? 0));
    if (asked.length > 0) waiting.push(db.now - Math.min(...asked));
    else if (took > 0 && at > db.now - RECENT_MS) made.push({ at, took });
  }
  if (made.length < FEWEST_ORDERS) return { minutes: null };

  const times = made
    .sort((a, b) => b.at - a.at)
    .slice(0, MOST_ORDERS)
    .map(({ took }) => took);
  // A kitchen that has fallen behind finishes nothing, so the orders still waiting must count too.
  const minutes = (share: number): number =>
    Math.ceil(Math.max(percentile(times, share), percentile(waiting, share)) / MINUTE_MS);
  return { minutes: { from: minutes(0.5), to: minutes(0.9) } };
}
