import type { Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import type { OfflineSale, offlineSalesApi } from '#shared/api/offline-sales.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { Refusal } from '#shared/refusal.ts';
import { invoiceNo } from '../bills/numbering.ts';
import { followParty } from '../moves/follow-party.ts';
import { findOrder, firedItems, type LoadedOrder } from '../orders/load-orders.ts';
import { moveItems } from '../orders/move-items.ts';
import { nextVersion } from '../orders/revision.ts';
import type { Paper } from '../paper.ts';
import { readStore } from '../settings/store.ts';
import { recordPayment } from './record-payment.ts';
import type { Replay } from './replay.ts';
import { storeAsSold } from './store-as-sold.ts';

/** The hub had the order all along, under a number that the guest never heard. */
async function callBy(db: Writer, order: LoadedOrder, tokenLabel: string): Promise<LoadedOrder> {
  if (order.tokenLabel === tokenLabel) return order;
  const patch = { tokenLabel, ...(await nextVersion(db, order)) };
  await db.update('orders', order.id, patch);
  return { ...order, ...patch };
}

/** The kitchen may be about to see it for the first time, and must not make it again. */
function markServed(context: CommandContext, order: LoadedOrder): Promise<LoadedOrder> | LoadedOrder {
  return orderCan(order, 'changeItems')
    ? moveItems(context, order, firedItems(order), 'set.delivered')
    : order;
}

/** Takes in a sale made out of reach. A known order gains only the guest's token, a payment, and being served. */
export async function replaySale(
  context: CommandContext,
  paper: Paper,
  sale: OfflineSale,
): Promise<ReplyOf<typeof offlineSalesApi.replay>> {
  const { db, user } = context;
  const { orderId: id, payment } = sale;
  const store = await readStore(db);
  if (sale.restaurantId !== store.restaurantId)
    throw new Refusal(
      409,
      `Token ${sale.tokenLabel} was sold at another restaurant than ${store.storeName}.`,
    );

  db.allowLateSale();
  const before = await db.find('offlineSales', id);
  const replay: Replay = { context, sale: await followParty(db, sale), differences: [] };
  const known = await findOrder(db, id);
  let order = known ? await callBy(db, known, sale.tokenLabel) : await storeAsSold(replay, store);
  if (payment && !before?.paid) order = await recordPayment(replay, order, payment);
  if (known && sale.served) order = await markServed(context, order);
  if (!known && !sale.served) await paper.orderReplayed(context, order);

  const found = {
    paid: payment !== null || (before?.paid ?? false),
    differences: [...new Set([...(before?.differences ?? []), ...replay.differences])],
    flaggedAt: replay.differences.length > 0 ? db.now : (before?.flaggedAt ?? null),
  };
  if (before) await db.update('offlineSales', id, found);
  else
    await db.insert('offlineSales', { id, sentBy: user.id, receivedAt: db.now, checkedBy: null, ...found });

  const { tokenNo, tokenLabel, billId } = order;
  return {
    message: `Token ${tokenLabel} is stored.`,
    orderId: id,
    tokenNo,
    tokenLabel,
    invoiceId: billId,
    invoiceNo: billId === null ? null : invoiceNo(await db.get('invoices', billId)),
  };
}
