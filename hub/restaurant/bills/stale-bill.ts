import type { Reader } from '#core/db/reader.ts';
import { billMark } from '#shared/bills/bill-mark.ts';
import { groupOrders } from '#shared/orders/group-orders.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { orderView } from '../orders/order-view.ts';

/** The other open rounds at these orders' tables, or on their tabs. */
async function otherRounds(db: Reader, orders: readonly LoadedOrder[]): Promise<LoadedOrder[]> {
  const places = orders.flatMap(({ tableId, tabId }) => [tableId ?? [], tabId ?? []].flat());
  if (places.length === 0) return [];
  const open = await db
    .selectFrom('orders')
    .select('id')
    .where('closedAt', 'is', null)
    .where((eb) => eb.or([eb('tableId', 'in', places), eb('tabId', 'in', places)]))
    .execute();
  return loadOrders(
    db,
    open.map(({ id }) => id).filter((id) => !orders.some((order) => order.id === id)),
  );
}

/** Of the whole of their tables, so that a round which the caller never saw counts too. */
export async function markOf(db: Reader, orders: readonly LoadedOrder[]): Promise<string> {
  const groups = groupOrders([...orders, ...(await otherRounds(db, orders))].map(orderView));
  const theirs = groups.filter(({ orderIds }) => orders.some(({ id }) => orderIds.includes(id)));
  return billMark(theirs.flatMap((group) => group.orders));
}

export async function checkFresh(
  db: Reader,
  orders: readonly LoadedOrder[],
  seen: string | null | undefined,
): Promise<void> {
  if (seen && seen !== (await markOf(db, orders)))
    throw new Refusal(409, 'This bill has changed since you saw it. Nothing was charged; check it again.', {
      stale: true,
    });
}
