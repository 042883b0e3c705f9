import { covers, isSplit, loadShares, paidOn, type LoadedShare } from '#restaurant/bills/load-shares.ts';
import { markPaid } from '#restaurant/bills/pay-shares.ts';
import { findOrder, liveItems, type LoadedOrder } from '#restaurant/orders/load-orders.ts';
import { moveOrder } from '#restaurant/orders/move-order.ts';
import { sum } from '#shared/money/money.ts';
import { addUp, amountOf } from '#shared/money/pricing.ts';
import { atMenuPrices } from '#shared/money/split.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { paidInPart, paidTwice } from '#sync/conflicts/wording.ts';
import type { Worktop } from './worktop.ts';

/** The invoiced shares that hold its lines, if between them they hold all of it. */
async function sharesThatPay({ db }: Worktop, order: LoadedOrder): Promise<LoadedShare[] | null> {
  const lines = await db.findAll('billLines', { orderId: order.id }, 'orderId');
  const shares = await loadShares(
    db,
    lines.map(({ billId }) => billId),
  );
  const isWhole = isSplit(order)
    ? order.shares?.every((share) => share.invoice ?? !covers(share, order))
    : sum(lines.map(atMenuPrices)) >= sum(liveItems(order).map(amountOf));
  return isWhole && shares.length > 0 ? shares : null;
}

/** A share that its orders list is no second payment, unless it has itself been paid more than once. */
async function checkShare(worktop: Worktop, share: LoadedShare, keepsSales: boolean): Promise<void> {
  const { db, findings } = worktop;
  if (share.payments.length === 0) return;
  for (const orderId of new Set(share.lines.map((line) => line.orderId))) {
    const order = await findOrder(db, orderId);
    if (!order || (!order.billId && !keepsSales)) continue;
    const paidBy = orderCan(order, 'pay') && (await sharesThatPay(worktop, order));
    if (paidBy) await markPaid(db, order, paidBy);
    const isCounted = paidBy || order.shareIds?.includes(share.id);
    if (!isCounted || paidOn(share) > addUp(share.lines).total) findings.push(paidInPart(order, share.id));
  }
}

/**
 * Money that was taken is always kept. If its order does not know of it, because a later epoch's version stood,
 * the order is marked paid where it can be. Where it cannot, a manager is told.
 */
export async function checkBills(worktop: Worktop): Promise<void> {
  const { db } = worktop;
  const lines = worktop.all('billLines').flatMap(({ before, now }) => (!before && now) || []);
  const payments = worktop.all('payments').flatMap(({ before, now }) => (!before && now) || []);
  const bills = new Map(lines.map(({ orderId, billId }) => [`${orderId} ${billId}`, { orderId, billId }]));
  const known = new Map(worktop.all('orders').map(({ rowId, now }) => [rowId, now?.billId]));
  const unknown = lines.map(({ orderId }) => orderId).filter((id) => !known.has(id));
  for (const { id, billId } of await db.findEach('orders', unknown)) known.set(id, billId);
  const keepsSales = (await db.tenant()).notSelling === null;

  const shares = await loadShares(
    db,
    [...lines, ...payments].map(({ billId }) => billId),
  );
  for (const share of shares) await checkShare(worktop, share, keepsSales);

  for (const { orderId, billId } of bills.values()) {
    const paidBy = known.get(orderId);
    // The end that keeps the sales knows whether the order is really unpaid.
    if (paidBy === billId || (!paidBy && !keepsSales) || shares.some(({ id }) => id === billId)) continue;
    const order = await findOrder(db, orderId);
    if (!order || order.shareIds?.includes(billId)) continue;
    if (isSplit(order)) worktop.findings.push(paidInPart(order, billId));
    else if (orderCan(order, 'pay')) await moveOrder(db, order, 'pay', { billId });
    else worktop.findings.push(await paidTwice(db, order, billId));
  }
}
