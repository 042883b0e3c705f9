import { v7 as uuid } from 'uuid';
import * as z from 'zod';
import { call } from '#kit/api/call.ts';
import { Refused } from '#kit/api/request.ts';
import { posApi } from '#shared/api/pos.ts';
import { DELIVERY_TYPES } from '#shared/orders/order-machine.ts';
import { cartSchema, type Cart } from '../cart/cart.ts';
import { fromThisTill } from '../printers/this-till.ts';

/** All that it takes to send one order again, word for word. Kept in the browser until the hub has answered. */
export const saleSchema = z.object({
  key: z.string(),
  orderId: z.string(),
  tillId: z.string().optional(),
  cart: cartSchema,
  deliveryType: z.enum(DELIVERY_TYPES),
  currency: z.string(),
  totals: z.object({ subtotal: z.number(), taxTotal: z.number(), total: z.number() }),
  /** Null for an order to be paid later. */
  payment: z.object({ paymentTypeId: z.string().nullable(), tendered: z.number().nullable() }).nullable(),
});

export type Sale = z.output<typeof saleSchema>;
export type Terms = Omit<Sale, 'key' | 'orderId' | 'cart'>;

export interface Sold {
  orderId: string;
  tokenLabel: string;
  invoiceId: string | null;
  currency: string;
  total: number;
  payment: { tendered: number; change: number } | null;
}

export function saleOf(orderId: string, cart: Cart, terms: Terms): Sale {
  return { key: uuid(), orderId, cart, ...terms, ...fromThisTill() };
}

/** The only way by which an order leaves the till. */
export async function sendSale(sale: Sale): Promise<Sold> {
  const { orderId, cart, deliveryType, currency, totals, payment } = sale;
  const order = {
    orderId,
    tillId: sale.tillId,
    cart: cart.lines.map((line) => ({
      id: line.itemId,
      quantity: line.quantity,
      variant_id: line.variantId,
      addons_ids: line.addonsIds,
      notes: line.notes,
    })),
    deliveryType,
    customerType: cart.customer ? ('CUSTOMER' as const) : ('WALKIN' as const),
    customerId: cart.customer?.phone,
    tableId: cart.tableId,
    callName: cart.tableId ? null : cart.callName,
    deliveryAddress: deliveryType === 'delivery' ? cart.deliveryAddress : null,
  };
  const options = { idempotencyKey: sale.key };
  if (!payment) {
    const { tokenLabel } = await call(posApi.createOrder, order, options);
    return { orderId, tokenLabel, invoiceId: null, currency, total: totals.total, payment: null };
  }
  const paid = {
    ...order,
    ...payment,
    netTotal: totals.subtotal,
    taxTotal: totals.taxTotal,
    total: totals.total,
  };
  const { tokenLabel, invoiceId, total, change } = await call(posApi.createPaidOrder, paid, options);
  const tendered = payment.tendered ?? total;
  return { orderId, tokenLabel, invoiceId, currency, total, payment: { tendered, change } };
}

/** The hub turned this attempt down. */
export function wasRefused(error: unknown): error is Refused {
  return error instanceof Refused && error.status < 500;
}

/** The hub looked at the order itself and has not got it. Being turned away at the door proves no such thing. */
export function wasNeverStored(error: unknown): boolean {
  return wasRefused(error) && ![401, 403, 429].includes(error.status);
}
