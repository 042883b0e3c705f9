import type { CommandContext } from '#core/http/api.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import type { ordersApi } from '#shared/api/orders.ts';
import { completeOrders } from '../orders/complete.ts';
import { loadOrders } from '../orders/load-orders.ts';
import type { Paper } from '../paper.ts';
import { payBill } from './pay-bill.ts';
import { checkFresh } from './stale-bill.ts';

type Asked = Received<typeof ordersApi.pay>;
type Reply = ReplyOf<typeof ordersApi.pay>;

export async function payOrders(context: CommandContext, paper: Paper, asked: Asked): Promise<Reply> {
  const orders = await loadOrders(context.db, asked.orderIds);
  await checkFresh(context.db, orders, asked.seen);
  const { paid } = await payBill(context, paper, orders, { ...asked, subtotal: asked.subTotal });
  return { message: `Paid. Invoice ${paid.invoiceNo}.`, ...paid };
}

/** One transaction: if anything is undelivered, the payment is undone with the rest. */
export async function payAndCompleteOrders(
  context: CommandContext,
  paper: Paper,
  asked: Asked,
): Promise<Reply> {
  const paid = await payOrders(context, paper, asked);
  await completeOrders(context.db, asked.orderIds);
  return { ...paid, message: `Order paid and completed. Invoice ${paid.invoiceNo}.` };
}
