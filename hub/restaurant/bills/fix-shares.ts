import type { Reader } from '#core/db/reader.ts';
import type { ShareRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { loadOrder, type LoadedOrder } from '../orders/load-orders.ts';
import { moveOrder } from '../orders/move-order.ts';
import { sharesOf } from './bill-for.ts';
import type { LoadedShare } from './load-shares.ts';

/** The unpaid ones among these orders, and any others that were split together with them. */
export async function withFellows(db: Reader, orders: readonly LoadedOrder[]): Promise<LoadedOrder[]> {
  const found = new Map(orders.map((order) => [order.id, order]));
  for (const { orderId } of sharesOf(orders).flatMap(({ lines }) => lines))
    if (!found.has(orderId)) found.set(orderId, await loadOrder(db, orderId));
  return [...found.values()].filter((order) => orderCan(order, 'pay'));
}

/**
 * Makes these the orders' shares, beside some that they keep. A share is never changed or deleted: it counts for
 * as long as its orders list it. With none at all, the orders are one bill again.
 */
export async function fixShares(
  { db, user }: CommandContext,
  orders: readonly LoadedOrder[],
  kept: readonly LoadedShare[],
  parts: readonly Pick<ShareRow, 'seat' | 'lines'>[],
): Promise<LoadedShare[]> {
  const [first] = orders;
  if (!first) return [];
  const { epoch } = await db.tenant();
  const numbers = kept.map(({ number }) => number);
  const made = parts.map((part): ShareRow => {
    let number = 1;
    while (numbers.includes(number)) number += 1;
    numbers.push(number);
    const outOf = Math.max(kept.length + parts.length, ...numbers);
    return {
      id: newId(),
      number,
      outOf,
      ...part,
      currency: first.currency,
      epoch,
      madeAt: db.now,
      madeBy: user.id,
    };
  });
  if (made.length > 0) await db.insert('shares', made);
  const ids = [...kept, ...made].map(({ id }) => id);
  for (const order of orders)
    await moveOrder(db, order, 'changeItems', { shareIds: ids.length > 0 ? ids : null });
  return made.map((share) => ({ ...share, payments: [], invoice: null }));
}
