import type { OrderRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { loadOrder, type LoadedOrder } from '../orders/load-orders.ts';
import { moveOrder } from '../orders/move-order.ts';
import { partyAt, type Party } from './party.ts';

/** Puts an order with a party. A tab's name goes to a table with it, ready for the way back. */
export async function reseat(
  db: Writer,
  order: Pick<OrderRow, 'id' | 'callName'>,
  { tableId, tabId, callName }: Party,
): Promise<LoadedOrder> {
  const place = { tableId, tabId, callName: tabId ? callName : order.callName };
  await db.update('orders', order.id, { ...place, deliveryType: 'dinein' });
  return moveOrder(db, await loadOrder(db, order.id), 'changeItems');
}

/** Every round says how many the party is, so that the count outlives any one of them. */
export async function countGuests(db: Writer, party: Party, guests: number | null): Promise<void> {
  for (const order of (await partyAt(db, party)).orders) {
    if (await db.update('orders', order.id, { guests })) await moveOrder(db, order, 'changeItems');
  }
}
