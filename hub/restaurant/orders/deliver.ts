import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { kitchenApi } from '#shared/api/kitchen.ts';
import { progressOf } from '#shared/orders/order-machine.ts';
import { checkNotReadyAgain } from './late-tap.ts';
import { firedItems, liveItems, loadOrder, loadOrders } from './load-orders.ts';
import { moveItems } from './move-items.ts';
import { checkMove } from './move-order.ts';

export async function collectOrder(
  context: CommandContext,
  { orderId, seenSeq }: Received<typeof kitchenApi.collect>,
): Promise<Done> {
  const order = await loadOrder(context.db, orderId);
  // The till and the kitchen may both tap Collected, and both are right.
  if (order.status !== 'completed' && progressOf(order) !== 'delivered') {
    checkMove(order, 'collect');
    await checkNotReadyAgain(context.db, order, seenSeq);
    await moveItems(context, order, liveItems(order), 'set.delivered');
  }
  return { message: `Token ${order.tokenLabel} collected.` };
}

/** Nobody has made a held dish, so it stays held until it is fired or cancelled. */
export async function deliverAll(
  context: CommandContext,
  { orderIds }: { orderIds: string[] },
): Promise<Done> {
  const orders = await loadOrders(context.db, orderIds);
  for (const order of orders) {
    if (order.status !== 'completed') await moveItems(context, order, firedItems(order), 'set.delivered');
  }
  if (orders.some(({ items }) => items.some((item) => item.held)))
    return { message: 'Marked delivered, but for the held items. Fire or cancel those.' };
  return { message: 'All items marked delivered.' };
}
