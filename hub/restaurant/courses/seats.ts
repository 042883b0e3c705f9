import type { CommandContext } from '#core/http/api.ts';
import type { coursesApi } from '#shared/api/courses.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { loadItem, loadOrders } from '../orders/load-orders.ts';
import { checkMove } from '../orders/move-order.ts';
import { nextVersion } from '../orders/revision.ts';

/** What is already rung keeps the service charge that it was rung with. */
export async function setGuests(
  { db }: CommandContext,
  { orderIds, guests }: Received<typeof coursesApi.setGuests>,
): Promise<Done> {
  for (const order of await loadOrders(db, orderIds)) {
    checkMove(order, 'changeItems');
    if (order.guests !== guests)
      await db.update('orders', order.id, { guests, ...(await nextVersion(db, order)) });
  }
  return { message: `Party of ${guests}.` };
}

export async function setSeat(
  { db }: CommandContext,
  { id, seat }: Received<typeof coursesApi.setSeat>,
): Promise<Done> {
  const { order, item } = await loadItem(db, id);
  checkMove(order, 'changeItems');
  if (await db.update('orderItems', id, { seat }))
    await db.update('orders', order.id, await nextVersion(db, order));
  return { message: `${item.title} is for ${seat ? `seat ${seat}` : 'the table'}.` };
}
