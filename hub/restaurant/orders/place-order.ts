import type { CommandContext } from '#core/http/api.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import type { NewOrder, PlacedOrder, posApi } from '#shared/api/pos.ts';
import { paidBefore, payBill } from '../bills/pay-bill.ts';
import type { Paper } from '../paper.ts';
import { findOrder, type LoadedOrder } from './load-orders.ts';
import { storeOrder } from './store-order.ts';

function placed({ id, tokenNo, tokenLabel }: LoadedOrder): PlacedOrder {
  return { message: `Order sent to the kitchen. Token ${tokenLabel}.`, orderId: id, tokenNo, tokenLabel };
}

/** An order id is accepted once, for ever. That, not the short-lived key, is why a lost reply doubles nothing. */
function placedBefore({ db }: CommandContext, { orderId }: NewOrder): Promise<LoadedOrder | null> | null {
  return orderId ? findOrder(db, orderId) : null;
}

export async function placeOrder(
  context: CommandContext,
  paper: Paper,
  asked: NewOrder,
): Promise<PlacedOrder> {
  const known = await placedBefore(context, asked);
  if (known) return placed(known);
  const order = await storeOrder(context, asked);
  await paper.orderPlaced(context, order, asked.tillId);
  return placed(order);
}

export async function placePaidOrder(
  context: CommandContext,
  paper: Paper,
  asked: Received<typeof posApi.createPaidOrder>,
): Promise<ReplyOf<typeof posApi.createPaidOrder>> {
  const known = await placedBefore(context, asked);
  if (known?.billId) return { ...placed(known), ...(await paidBefore(context.db, known.billId)) };

  const order = known ?? (await storeOrder(context, asked));
  const { paid, orders } = await payBill(context, paper, [order], { ...asked, subtotal: asked.netTotal });
  if (!known) await paper.orderPlaced(context, orders[0] ?? order, asked.tillId);
  return { ...placed(order), ...paid };
}
