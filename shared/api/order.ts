import * as z from 'zod';
import { ITEM_STATUSES } from '#shared/orders/item-machine.ts';
import { DELIVERY_TYPES, ORDER_STATUSES, PAYMENT_STATUSES } from '#shared/orders/order-machine.ts';
import { instant, money, taxShape } from './fields.ts';
import { snakeCased } from './snake-cased.ts';

export const CUSTOMER_TYPES = ['WALKIN', 'CUSTOMER'] as const;

export const orderItem = snakeCased({
  id: z.string(),
  orderId: z.string(),
  /** The menu item it was sold from. */
  itemId: z.string(),
  itemTitle: z.string(),
  variantId: z.string().nullable(),
  variantTitle: z.string().nullable(),
  variantPrice: money.nullable(),
  addons: z.array(z.object({ id: z.string(), title: z.string(), price: money })),
  /** Of one, with its variant and add-ons. */
  price: money,
  taxes: z.array(z.object(taxShape)),
  quantity: z.number(),
  notes: z.string().nullable(),
  status: z.enum(ITEM_STATUSES),
  date: instant,
  /** Never reaches the kitchen. */
  noPreparation: z.boolean(),
  /** Cancelled while the kitchen had it, and no cook has said they saw that. */
  cancelUnseen: z.boolean(),
});

export const order = snakeCased({
  id: z.string(),
  date: instant,
  /** Tells yesterday's token 7 from today's. */
  businessDay: z.string(),
  tokenNo: z.number(),
  tokenLabel: z.string(),
  deliveryType: z.enum(DELIVERY_TYPES),
  customerType: z.enum(CUSTOMER_TYPES),
  /** The customer's phone. */
  customerId: z.string().nullable(),
  customerName: z.string().nullable(),
  /** A name to call out. */
  callName: z.string().nullable(),
  deliveryAddress: z.string().nullable(),
  tableId: z.string().nullable(),
  tableTitle: z.string().nullable(),
  floor: z.string().nullable(),
  status: z.enum(ORDER_STATUSES),
  paymentStatus: z.enum(PAYMENT_STATUSES),
  invoiceId: z.string().nullable(),
  /** Set while the order is Ready. */
  readyAt: instant.nullable(),
  currency: z.string(),
  /** Of this order alone, without cancelled items. */
  total: money,
  items: z.array(orderItem),
});

export const orderGroup = snakeCased({
  tableId: z.string().nullable(),
  tableTitle: z.string().nullable(),
  floor: z.string().nullable(),
  orderIds: z.array(z.string()),
  orders: z.array(order),
});

export type OrderItem = z.output<typeof orderItem>;
export type Order = z.output<typeof order>;
export type OrderGroup = z.output<typeof orderGroup>;
