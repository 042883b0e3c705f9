import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { DELIVERY_TYPES } from '#shared/orders/order-machine.ts';
import { endpoint } from './endpoint.ts';
import { instant, money } from './fields.ts';
import { CUSTOMER_TYPES } from './order.ts';
import { period } from './period.ts';
import { snakeCased } from './snake-cased.ts';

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

export const invoicesApi = {
  list: endpoint({
    method: 'GET',
    path: '/invoices',
    summary: "A period's invoices, newest first",
    access: SCREEN_SCOPES.invoices,
    input: period,
    reply: z.array(invoice),
  }),
};
