import { fieldChangedSince } from '#core/changes/change-log.ts';
import type { Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { kitchenApi } from '#shared/api/kitchen.ts';
import { awaitsCall } from '#shared/orders/order-machine.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadOrder, openOrders } from '../orders/load-orders.ts';
import { moveOrder } from '../orders/move-order.ts';

export async function callOrder(
  { db }: CommandContext,
  { orderId, seenSeq }: Received<typeof kitchenApi.call>,
): Promise<Done> {
  const order = await loadOrder(db, orderId);
  const token = `Token ${order.tokenLabel}`;
  if (order.calledAt === null) {
    if (seenSeq !== undefined && (await fieldChangedSince(db, seenSeq, orderId, 'calledAt')))
      throw new Refusal(409, `${token} has since been called, and gone back to the kitchen.`);
    await moveOrder(db, order, 'call', { calledAt: db.now });
  }
  return { message: `${token} called.` };
}

/** Once there is no expo, what waited for their call is Ready. */
export async function releaseUncalled(db: Writer): Promise<void> {
  if ((await db.tenant()).notSelling) return;
  for (const order of (await openOrders(db)).filter(awaitsCall)) await moveOrder(db, order, 'changeItems');
}
