import type { Api } from '#core/http/api.ts';
import { billsApi } from '#shared/api/bills.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { receiptApi } from '#shared/api/receipt.ts';
import type { Paper } from '../paper.ts';
import { summariseBill } from './bill-for.ts';
import { payAndCompleteOrders, payOrders } from './pay-orders.ts';
import { payPart } from './pay-part.ts';
import { billOnPaper, receiptOfInvoice, receiptOfOrder } from './receipt.ts';
import { reversePayment } from './reverse-payment.ts';
import { setServiceCharge } from './service-charge.ts';
import { joinBill, splitBill } from './split-bill.ts';

export function billRoutes(api: Api, paper: Paper): void {
  api.read(ordersApi.paymentSummary, ({ db }, { orderIds }) => summariseBill(db, orderIds));
  api.command(ordersApi.pay, (context, asked) => payOrders(context, paper, asked));
  api.command(ordersApi.payAndComplete, (context, asked) => payAndCompleteOrders(context, paper, asked));
  api.command(billsApi.split, splitBill);
  api.command(billsApi.join, joinBill);
  api.command(billsApi.pay, (context, asked) => payPart(context, paper, asked));
  api.command(billsApi.reversePayment, (context, asked) => reversePayment(context, paper, asked));
  api.command(billsApi.setService, setServiceCharge);
  api.read(billsApi.read, ({ db }, asked) => billOnPaper(db, asked));
  api.read(receiptApi.ofInvoice, ({ db }, { invoiceId }) => receiptOfInvoice(db, invoiceId));
  api.read(receiptApi.ofOrder, ({ db }, { orderId }) => receiptOfOrder(db, orderId));
}
