import type { Reader } from '#core/db/reader.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadItem, loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { nextVersion } from '../orders/revision.ts';

// A kitchen that works from paper never taps them away, and a day later nobody is still cooking the dish.
const WORTH_SHOWING_MS = 24 * 60 * 60 * 1000;

export async function closedOrdersWithUnseenCancellations(db: Reader): Promise<LoadedOrder[]> {
  const items = await db
    .selectFrom('orderItems')
    .select('orderId')
    .where('unseenSince', '>', db.now - WORTH_SHOWING_MS)
    .execute();
  const orders = await loadOrders(
    db,
    items.map(({ orderId }) => orderId),
  );
  return orders.filter((order) => order.status !== 'open');
}

export async function seeCancellation({ db }: CommandContext, { id }: { id: string }): Promise<Done> {
  const { order, item } = await loadItem(db, id);
  if (item.status !== 'cancelled') throw new Refusal(409, `${item.title} is not cancelled.`);
  if (await db.update('orderItems', id, { unseenSince: null })) {
    await db.update('orders', order.id, await nextVersion(db, order));
  }
  return { message: 'Cancellation seen.' };
}
