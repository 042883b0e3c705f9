import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { screensHouseRules } from '#shared/house-rules.ts';
import { ITEM_STATUSES } from '#shared/orders/item-machine.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { blankable, id, LIMITS, money, optionalText, taxCharged, totalsShape } from './fields.ts';
import { notSelling } from './not-selling.ts';
import { order, orderGroup } from './order.ts';
import { tillId } from './printing.ts';
import { networkPrinters, paymentType, printSettings, storeSettings } from './store.ts';

const access = SCREEN_SCOPES.orders;

const CHOOSE_ORDERS = 'orderIds must list at least one order.';
export const orderIds = z.array(id, CHOOSE_ORDERS).min(1, CHOOSE_ORDERS).max(LIMITS.orderLines);

const reason = optionalText('A reason', LIMITS.title);

export const tip = money
  .min(0, 'A tip cannot be negative.')
  .max(LIMITS.price, 'That tip is too large.')
  .nullish();

export const seen = id
  .nullish()
  .describe("The payment summary's `mark`. If the table's bill has changed since, the answer is 409");

export const tenderShape = {
  paymentTypeId: blankable(id),
  /** Cash handed over, when it is more than the total. */
  tendered: money.nullish(),
  tillId,
  tip,
};

/** How a bill is paid. The totals are only compared with the server's own. */
export const paymentShape = { taxTotal: money, total: money, ...tenderShape };

export const paidShape = { invoiceId: z.string(), invoiceNo: z.string(), total: money, change: money };

export const ordersInitShape = {
  storeSettings,
  printSettings,
  paymentTypes: z.array(paymentType),
  networkPrinters,
  notSelling,
  houseRules: screensHouseRules,
};

export const billSummary = z.object({
  ...totalsShape,
  currency: z.string(),
  taxes: z.array(taxCharged),
  orders: z.array(order),
  /** Stands for the table's bill as it now is. */
  mark: z.string().optional(),
});

export type BillSummary = z.output<typeof billSummary>;

export const ordersApi = {
  list: endpoint({
    method: 'GET',
    path: '/orders',
    summary: 'Open orders, grouped by table',
    access,
    input: nothing,
    reply: z.array(orderGroup),
  }),
  init: endpoint({
    method: 'GET',
    path: '/orders/init',
    summary: 'Settings for the Orders screen',
    access,
    input: nothing,
    reply: z.object(ordersInitShape),
  }),
  setItemStatus: endpoint({
    method: 'POST',
    path: '/orders/update-status/:id',
    summary: "Set an order item's status. Cancelling a paid item needs a manager and issues a credit note",
    access,
    input: z.object({ status: z.enum(ITEM_STATUSES).exclude(['created']), reason, tillId }),
    reply: done,
  }),
  deliverAll: endpoint({
    method: 'POST',
    path: '/orders/deliver-all',
    summary: 'Mark every item of these orders delivered, made or not, but for those that are held',
    access,
    input: z.object({ orderIds }),
    reply: done,
  }),
  cancel: endpoint({
    method: 'POST',
    path: '/orders/cancel',
    summary: 'Cancel orders (managers only). Paid ones get a credit note',
    access,
    input: z.object({ orderIds, reason, tillId }),
    reply: done,
  }),
  complete: endpoint({
    method: 'POST',
    path: '/orders/complete',
    summary: 'Close orders that are paid and delivered',
    access,
    input: z.object({ orderIds }),
    reply: done,
  }),
  paymentSummary: endpoint({
    method: 'POST',
    path: '/orders/complete-order-payment-summary',
    summary: 'What is left to pay on these orders',
    access,
    input: z.object({ orderIds }),
    reply: billSummary,
  }),
  pay: endpoint({
    method: 'POST',
    path: '/orders/pay',
    summary: 'Pay the unpaid ones among these orders with one invoice, before their food is delivered',
    access,
    input: z.object({ orderIds, subTotal: money, ...paymentShape, seen }),
    reply: done.extend(paidShape),
  }),
  payAndComplete: endpoint({
    method: 'POST',
    path: '/orders/complete-and-pay-order',
    summary: 'Pay the unpaid ones among these orders with one invoice, and close them all',
    access,
    input: z.object({ orderIds, subTotal: money, ...paymentShape, seen }),
    reply: done.extend(paidShape),
  }),
};
