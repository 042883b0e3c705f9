import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { groupBy } from '#shared/group-by.ts';
import { loadItem, loadOrder } from '../orders/load-orders.ts';
import { moveItems } from '../orders/move-items.ts';

/** A runner may have taken a dish meanwhile, or a cook recalled it. Neither makes the waiter's tap wrong. */
export async function serveItems(context: CommandContext, { itemIds }: { itemIds: string[] }): Promise<Done> {
  const ready: OrderItemRow[] = [];
  for (const id of new Set(itemIds)) {
    const { order, item } = await loadItem(context.db, id);
    if (order.status === 'open' && item.status === 'completed') ready.push(item);
  }
  for (const [orderId, items] of groupBy(ready, (item) => item.orderId))
    await moveItems(context, await loadOrder(context.db, orderId), items, 'set.delivered');
  return { message: ready.length > 0 ? 'Served.' : 'None of that is waiting to be served.' };
}
