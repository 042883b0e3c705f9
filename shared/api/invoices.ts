import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { DELIVERY_TYPES } from '#shared/orders/order-machine.ts';
import { endpoint, nothing } from './endpoint.ts';
import { instant, LIMITS, money, optionalText, paging } from './fields.ts';
import { CUSTOMER_TYPES } from './order.ts';
import { billSummary, orderIds } from './orders.ts';
import { period } from './period.ts';
import { snakeCased } from './snake-cased.ts';
import { networkPrinters, printSettings, storeSettings } from './store.ts';

const invoice = snakeCased({
  invoiceId: z.string(),
  invoiceNo: z.string(),
  createdAt: instant,
  businessDay: z.string(),
  currency: z.string(),
  subTotal: money,
  taxTotal: money,
  total: money,
  /** What credit notes have taken back. */
  credited: money,
  deliveryType: z.enum(DELIVERY_TYPES),
  tableId: z.string().nullable(),
  tableTitle: z.string().nullable(),
  floor: z.string().nullable(),
  customerType: z.enum(CUSTOMER_TYPES),
  /** The customer's phone. */
  customerId: z.string().nullable(),
  name: z.string().nullable(),
  email: z.string().nullable(),
  orders: z.array(snakeCased({ orderId: z.string(), tokenNo: z.number(), tokenLabel: z.string() })),
});

export type Invoice = z.output<typeof invoice>;

/** Tokens start again every day, so an old one says little about which sale is meant. */
export const TOKEN_SEARCH_DAYS = 90;

const access = SCREEN_SCOPES.invoices;

const pageFields = paging(100);

export const invoicesApi = {
  list: endpoint({
    method: 'GET',
    path: '/invoices',
    summary: "A period's invoices, newest first: all of them, or one page",
    access,
    input: period.extend({
      page: pageFields.page.unwrap().optional(),
      perPage: pageFields.perPage.unwrap().optional(),
    }),
    reply: z.array(invoice),
  }),
  search: endpoint({
    method: 'GET',
    path: '/invoices/search',
    summary: `A page of invoices by number, invoice or order id, customer, or a token of the last ${TOKEN_SEARCH_DAYS} days`,
    access,
    input: z.object({ q: optionalText('A search', LIMITS.title), ...pageFields }),
    reply: z.array(invoice),
  }),
  init: endpoint({
    method: 'GET',
    path: '/invoices/init',
    summary: 'The settings that a receipt is printed with',
    access,
    input: nothing,
    reply: z.object({ networkPrinters, printSettings, storeSettings }),
  }),
  orders: endpoint({
    method: 'POST',
    path: '/invoices/orders',
    summary: 'These orders as they were invoiced, whatever was credited later',
    access,
    input: z.object({ orderIds }),
    reply: billSummary,
  }),
};
