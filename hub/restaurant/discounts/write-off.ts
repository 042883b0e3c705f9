import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { discountsApi } from '#shared/api/discounts.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import { toMajor, toMinor } from '#shared/money/money.ts';
import { isStillToMake } from '#shared/orders/item-machine.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { Refusal } from '#shared/refusal.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { needManager } from '../approvals/need-manager.ts';
import { audit } from '../audit/audit.ts';
import { nameDishes, nameOrders } from '../audit/name-sale.ts';
import { billFor, leftOn } from '../bills/bill-for.ts';
import { closeForWhatWasPaid } from '../bills/close-shares.ts';
import { withFellows } from '../bills/fix-shares.ts';
import { liveItems, loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { moveItems } from '../orders/move-items.ts';
import { checkMove, moveOrder } from '../orders/move-order.ts';
import type { Paper } from '../paper.ts';
import { readStore } from '../settings/store.ts';
import { inWords } from './typed-amount.ts';

/** What was made stays made, and its stock used. The kitchen is told to drop the rest. */
async function dropUnmade(
  context: CommandContext,
  paper: Paper,
  order: LoadedOrder,
  reason: string,
): Promise<LoadedOrder> {
  const unmade = order.items.filter(isStillToMake);
  const left = await moveItems(context, order, unmade, 'set.cancelled', reason);
  await paper.itemsCancelled(context, order.id, unmade);
  return left;
}

/** A round that was paid for stays sold, but must not hold the table. */
async function closePaid(context: CommandContext, order: LoadedOrder): Promise<void> {
  const served = await moveItems(context, order, liveItems(order), 'set.delivered');
  if (orderCan(served, 'complete')) await moveOrder(context.db, served, 'complete');
}

export async function writeOff(
  context: CommandContext,
  paper: Paper,
  { orderIds, reason, total, tillId }: Received<typeof discountsApi.writeOff>,
): Promise<ReplyOf<typeof discountsApi.writeOff>> {
  needManager(context, 'write off a bill');
  const { db, user } = context;
  const asked = await loadOrders(db, orderIds);
  const bill = billFor(await withFellows(db, asked));
  const { orders } = bill;
  const amount = leftOn(bill).total;
  const [first] = orders;
  if (!first) {
    for (const order of asked) checkMove(order, 'writeOff');
    throw new Refusal(409, 'There is nothing to write off.');
  }
  const { currency } = first;
  if (total !== undefined && toMinor(total, currency) !== amount)
    throw new Refusal(409, `The bill is now ${inWords(amount, currency)}. Nothing was written off.`);

  await closeForWhatWasPaid(context, orders);
  for (const order of await loadOrders(db, [...orderIds, ...orders.map(({ id }) => id)])) {
    if (order.status !== 'open') continue;
    // One that was paid in part counts as paid by now, but nobody is waiting for its food.
    const wasOwed = orders.some(({ id }) => id === order.id);
    const left = wasOwed ? await dropUnmade(context, paper, order, reason) : order;
    if (orderCan(left, 'writeOff')) await moveOrder(db, left, 'writeOff');
    else if (left.status === 'open') await closePaid(context, left);
  }
  await db.insert('writeOffs', {
    id: newId(),
    orderIds: orders.map(({ id }) => id),
    amount,
    currency,
    reason,
    tillId: tillId && (await db.find('tills', tillId)) ? tillId : null,
    businessDay: businessDayOf(db.now, await readStore(db)),
    writtenAt: db.now,
    writtenBy: user.id,
  });
  const detail = nameDishes(orders.flatMap(liveItems));
  await audit(context, { kind: 'writeOff', subject: nameOrders(orders), detail, reason, amount, currency });
  return { message: `${inWords(amount, currency)} written off.`, amount: toMajor(amount, currency) };
}
