import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { DELIVERY_TYPES } from '#shared/orders/order-machine.ts';
import { endpoint, nothing } from './endpoint.ts';
import { instant, money, taxCharged, totalsShape } from './fields.ts';
import { PAYMENT_KINDS, printSettings, storeSettings } from './store.ts';

/** Everything a receipt shows, whether a thermal printer or a browser prints it. */
export const receipt = z.object({
  storeSettings,
  printSettings,
  /** Null until it is paid. */
  invoiceNo: z.string().nullable(),
  date: instant,
  tokens: z.array(z.string()),
  deliveryType: z.enum(DELIVERY_TYPES),
  tableTitle: z.string().nullable(),
  callName: z.string().nullable(),
  deliveryAddress: z.string().nullable(),
  customer: z.object({ name: z.string(), phone: z.string() }).nullable(),
  servedBy: z.string().nullable(),
  currency: z.string(),
  /** Which part of a split bill it is. */
  share: z.object({ number: z.number(), outOf: z.number(), seat: z.number().nullable() }).optional(),
  /** Set on a bill printed before paying, which is no receipt. */
  due: money.optional(),
  lines: z.array(
    z.object({
      title: z.string(),
      variantTitle: z.string().nullable(),
      addons: z.array(z.object({ title: z.string(), price: money })),
      notes: z.string().nullable(),
      quantity: z.number(),
      /** Of one, with its variant and add-ons. */
      price: money,
      /** Of the whole line, at menu prices. */
      amount: money,
      /** Set where the item is shared with another bill: how many were ordered. */
      partOf: z.number().optional(),
      discount: money.optional(),
      discountTitle: z.string().optional(),
    }),
  ),
  ...totalsShape,
  /** Both are already inside the subtotal. */
  discount: money.optional(),
  service: money.optional(),
  taxes: z.array(taxCharged),
  payments: z.array(
    z.object({
      /** Null when no payment type was given. */
      title: z.string().nullable(),
      kind: z.enum([...PAYMENT_KINDS, 'unspecified']),
      amount: money,
      tendered: money,
      change: money,
      /** Both are on top of `amount`. */
      tip: money.optional(),
      rounding: money.optional(),
    }),
  ),
  creditNotes: z.array(z.object({ creditNoteNo: z.string(), date: instant, total: money })),
});

export type Receipt = z.output<typeof receipt>;

export const RECEIPT_SCOPES = [...SCREEN_SCOPES.orders, ...SCREEN_SCOPES.invoices];

export const receiptApi = {
  ofInvoice: endpoint({
    method: 'GET',
    path: '/invoices/:invoiceId/receipt',
    summary: "An invoice's receipt",
    access: RECEIPT_SCOPES,
    input: nothing,
    reply: receipt,
  }),
  ofOrder: endpoint({
    method: 'GET',
    path: '/orders/:orderId/receipt',
    summary: "An order's receipt: its invoice's once paid, else its bill so far",
    access: RECEIPT_SCOPES,
    input: nothing,
    reply: receipt,
  }),
};
