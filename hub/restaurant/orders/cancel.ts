import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { ordersApi } from '#shared/api/orders.ts';
import { priceBill } from '#shared/money/pricing.ts';
import { Refusal } from '#shared/refusal.ts';
import { needManager } from '../approvals/need-manager.ts';
import { audit } from '../audit/audit.ts';
import { nameDishes, nameOrders } from '../audit/name-sale.ts';
import { checkUnsplit } from '../bills/check-unsplit.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import type { Paper } from '../paper.ts';
import { creditItems, type Grounds } from '../refunds/credit-note.ts';
import { liveItems, loadOrders, type LoadedOrder } from './load-orders.ts';
import { moveItems } from './move-items.ts';
import { checkMove } from './move-order.ts';

/** What was paid for is given back by a credit note. An order with nothing left is cancelled with its last item. */
export async function cancelItems(
  context: CommandContext,
  paper: Paper,
  order: LoadedOrder,
  items: readonly OrderItemRow[],
  { reason = null, tillId }: Grounds,
): Promise<void> {
  await checkUnsplit(context.db, [order]);
  if (order.billId) needManager(context, 'cancel an item that is paid for');
  if ((await readHouseRules(context.db)).voidsNeedManager) {
    needManager(context, 'cancel an item');
    if (!reason) throw new Refusal(400, 'Give a reason for cancelling.');
  }
  await moveItems(context, order, items, 'set.cancelled', reason);
  await audit(context, {
    kind: 'void',
    subject: nameOrders([order]),
    detail: nameDishes(items),
    reason,
    amount: priceBill(items).total,
    currency: order.currency,
  });
  if (order.billId) await creditItems(context, paper, order.id, items, { reason, tillId });
  await paper.itemsCancelled(context, order.id, items);
}

export async function cancelOrders(
  context: CommandContext,
  paper: Paper,
  { orderIds, ...grounds }: Received<typeof ordersApi.cancel>,
): Promise<Done> {
  needManager(context, 'cancel an order');
  for (const order of await loadOrders(context.db, orderIds)) {
    checkMove(order, 'cancel');
    await cancelItems(context, paper, order, liveItems(order), grounds);
  }
  return { message: 'Order cancelled.' };
}
