import type { Reader } from '#core/db/reader.ts';
import type { OrderItemRow, PrintJobRow } from '#core/db/tables.ts';
import { loadOrder, type LoadedOrder } from '#restaurant/orders/load-orders.ts';
import { orderView } from '#restaurant/orders/order-view.ts';
import { readStore } from '#restaurant/settings/store.ts';
import { groupBy } from '#shared/group-by.ts';
import type { Slip } from '#shared/paper/slip.ts';
import { cancelSlip, goesOnTicket, newsSlip, ticketSlip, type Elsewhere } from '#shared/paper/ticket-slip.ts';

/** Jobs that earlier releases queued name no items, and mean the whole order. */
async function itemsOf(
  db: Reader,
  { itemIds, asQueued }: PrintJobRow,
  order: LoadedOrder,
): Promise<OrderItemRow[]> {
  if (!itemIds) return order.items;
  const stayed = order.items.filter(({ id }) => itemIds.includes(id));
  // One that was moved to another order while the job waited has still to be made.
  const left = itemIds.filter((id) => !stayed.some((item) => item.id === id));
  const items = left.length > 0 ? [...stayed, ...(await db.findEach('orderItems', left))] : stayed;
  return items.map((item) => ({ ...item, ...asQueued?.[itemIds.indexOf(item.id)] }));
}

async function titleOf(db: Reader, stationId: string | null): Promise<string | undefined> {
  return stationId === null ? undefined : (await db.find('stations', stationId))?.title;
}

async function elsewhere(db: Reader, { itemIds }: PrintJobRow, order: LoadedOrder): Promise<Elsewhere[]> {
  const others = order.items.filter((item) => goesOnTicket(item) && itemIds?.includes(item.id) === false);
  const counts: Elsewhere[] = [];
  for (const [stationId, items] of groupBy(others, (item) => item.stationId)) {
    const count = items.reduce((total, { quantity }) => total + quantity, 0);
    counts.push({ station: await titleOf(db, stationId), count });
  }
  return counts;
}

/** A ticket, a cancellation or news, with only the items that it was queued for. */
export async function kitchenSlip(db: Reader, job: PrintJobRow): Promise<Slip> {
  const order = await loadOrder(db, job.subjectId);
  const items = await itemsOf(db, job, order);
  const ticket = { ...orderView({ ...order, items }), station: await titleOf(db, job.stationId) };
  const { timeZone } = await readStore(db);
  if (job.news) return newsSlip(ticket, job.news, timeZone);
  if (job.kind === 'ticket')
    return ticketSlip({ ...ticket, elsewhere: await elsewhere(db, job, order) }, timeZone);
  const cancellation = {
    isWhole: order.items.every(({ status }) => status === 'cancelled'),
    reason: items[0]?.cancelReason,
    at: items[0]?.cancelledAt ?? db.now,
  };
  return cancelSlip(ticket, cancellation, timeZone);
}
