import type { Api } from '#core/http/api.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { receiptApi } from '#shared/api/receipt.ts';
import type { Paper } from '../paper.ts';
import { summariseBill } from './bill-for.ts';
import { payAndCompleteOrders, payOrders } from './pay-orders.ts';
import { receiptOfInvoice, receiptOfOrder } from './receipt.ts';

export function billRoutes(api: Api, paper: Paper): void {
  api.read(ordersApi.paymentSummary, ({ db }, { orderIds }) => summariseBill(db, orderIds));
  api.command(ordersApi.pay, (context, asked) => payOrders(context, paper, asked));
  api.command(ordersApi.payAndComplete, (context, asked) => payAndCompleteOrders(context, paper, asked));
  api.read(receiptApi.ofInvoice, ({ db }, { invoiceId }) => receiptOfInvoice(db, invoiceId));
  api.read(receiptApi.ofOrder, ({ db }, { orderId }) => receiptOfOrder(db, orderId));
}
