import { findOrder } from '#restaurant/orders/load-orders.ts';
import { moveOrder } from '#restaurant/orders/move-order.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { paidTwice } from '#sync/conflicts/wording.ts';
import type { Worktop } from './worktop.ts';

/**
 * Money that was taken is always kept. If its order does not know of it, because a later epoch's version stood,
 * the order is marked paid where it can be. Where it cannot, a manager is told.
 */
export async function checkBills(worktop: Worktop): Promise<void> {
  const { db } = worktop;
  const lines = worktop.all('billLines').flatMap(({ before, now }) => (!before && now) || []);
  const bills = new Map(lines.map(({ orderId, billId }) => [`${orderId} ${billId}`, { orderId, billId }]));
  const known = new Map(worktop.all('orders').map(({ rowId, now }) => [rowId, now?.billId]));
  const unknown = lines.map(({ orderId }) => orderId).filter((id) => !known.has(id));
  for (const { id, billId } of await db.findEach('orders', unknown)) known.set(id, billId);
  const keepsSales = (await db.tenant()).notSelling === null;

  for (const { orderId, billId } of bills.values()) {
    const paidBy = known.get(orderId);
    // The end that keeps the sales knows whether the order is really unpaid.
    if (paidBy === billId || (!paidBy && !keepsSales)) continue;
    const order = await findOrder(db, orderId);
    if (!order) continue;
    if (orderCan(order, 'pay')) await moveOrder(db, order, 'pay', { billId });
    else worktop.findings.push(await paidTwice(db, order, billId));
  }
}
