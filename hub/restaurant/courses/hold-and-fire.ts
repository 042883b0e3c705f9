import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { coursesApi } from '#shared/api/courses.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { loadItem, loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { moveItems } from '../orders/move-items.ts';

async function fire(context: CommandContext, order: LoadedOrder, items: OrderItemRow[]): Promise<void> {
  await moveItems(context, order, items, 'fire');
}

/** Two waiters may both tap Fire. The second finds nothing held, and nothing is cooked twice. */
export async function fireCourse(
  context: CommandContext,
  { orderIds, course }: Received<typeof coursesApi.fire>,
): Promise<Done> {
  let firedAny = false;
  for (const order of await loadOrders(context.db, orderIds)) {
    const items = order.items.filter((item) => item.held && (!course || item.course === course));
    if (items.length === 0) continue;
    await fire(context, order, items);
    firedAny = true;
  }
  if (!firedAny) return { message: course ? `Nothing of course ${course} is held.` : 'Nothing is held.' };
  return { message: course ? `Course ${course} fired.` : 'Held items fired.' };
}

export async function fireItem(context: CommandContext, { id }: { id: string }): Promise<Done> {
  const { order, item } = await loadItem(context.db, id);
  if (!item.held && item.status !== 'cancelled') return { message: `${item.title} is already fired.` };
  await fire(context, order, [item]);
  return { message: `${item.title} fired.` };
}

export async function holdItem(context: CommandContext, { id }: { id: string }): Promise<Done> {
  const { order, item } = await loadItem(context.db, id);
  if (!item.held) await moveItems(context, order, [item], 'hold');
  return { message: `${item.title} is held.` };
}
