import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { ordersApi } from '#shared/api/orders.ts';
import { needManager } from '../approvals/need-manager.ts';
import { creditItems } from '../bills/credit-note.ts';
import type { Paper } from '../paper.ts';
import { liveItems, loadOrders, type LoadedOrder } from './load-orders.ts';
import { moveItems } from './move-items.ts';
import { checkMove } from './move-order.ts';

/** What was paid for is given back by a credit note. An order with nothing left is cancelled with its last item. */
export async function cancelItems(
  context: CommandContext,
  paper: Paper,
  order: LoadedOrder,
  items: readonly OrderItemRow[],
  reason: string | null,
): Promise<void> {
  if (order.billId) needManager(context, 'cancel an item that is paid for');
  await moveItems(context, order, items, 'set.cancelled', reason);
  if (order.billId) await creditItems(context, order.billId, items, reason);
  await paper.itemsCancelled(context, order.id, items);
}

export async function cancelOrders(
  context: CommandContext,
  paper: Paper,
  { orderIds, reason }: Received<typeof ordersApi.cancel>,
): Promise<Done> {
  needManager(context, 'cancel an order');
  for (const order of await loadOrders(context.db, orderIds)) {
    checkMove(order, 'cancel');
    await cancelItems(context, paper, order, liveItems(order), reason ?? null);
  }
  return { message: 'Order cancelled.' };
}
