import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { coursesApi } from '#shared/api/courses.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { loadItem, loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { moveItems } from '../orders/move-items.ts';
import type { Paper } from '../paper.ts';

/** `course` is given only for the whole of one, so that a cook never takes a single dish for all of it. */
async function fire(
  context: CommandContext,
  paper: Paper,
  order: LoadedOrder,
  items: OrderItemRow[],
  course: number | null,
): Promise<void> {
  await moveItems(context, order, items, 'fire');
  await paper.tellKitchen(context, order, items, { kind: 'fired', course });
}

/** Two waiters may both tap Fire. The second finds nothing held, and nothing is cooked twice. */
export async function fireCourse(
  context: CommandContext,
  paper: Paper,
  { orderIds, course }: Received<typeof coursesApi.fire>,
): Promise<Done> {
  let firedAny = false;
  for (const order of await loadOrders(context.db, orderIds)) {
    const items = order.items.filter((item) => item.held && (!course || item.course === course));
    if (items.length === 0) continue;
    await fire(context, paper, order, items, course ?? null);
    firedAny = true;
  }
  if (!firedAny) return { message: course ? `Nothing of course ${course} is held.` : 'Nothing is held.' };
  return { message: course ? `Course ${course} fired.` : 'Held items fired.' };
}

export async function fireItem(context: CommandContext, paper: Paper, { id }: { id: string }): Promise<Done> {
  const { order, item } = await loadItem(context.db, id);
  if (!item.held && item.status !== 'cancelled') return { message: `${item.title} is already fired.` };
  await fire(context, paper, order, [item], null);
  return { message: `${item.title} fired.` };
}

export async function holdItem(context: CommandContext, paper: Paper, { id }: { id: string }): Promise<Done> {
  const { order, item } = await loadItem(context.db, id);
  if (!item.held) {
    await moveItems(context, order, [item], 'hold');
    await paper.tellKitchen(context, order, [item], { kind: 'held' });
  }
  return { message: `${item.title} is held.` };
}
