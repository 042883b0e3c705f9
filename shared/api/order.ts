import * as z from 'zod';
import { ITEM_STATUSES } from '#shared/orders/item-machine.ts';
import { DELIVERY_TYPES, ORDER_STATUSES, PAYMENT_STATUSES } from '#shared/orders/order-machine.ts';
import { instant, money, taxShape, totalsShape } from './fields.ts';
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
  // These are left out where they do not apply, so that a cafe's messages stay small.
  stationId: z.string().optional(),
  course: z.number().optional(),
  /** Not to be made until it is fired. */
  held: z.boolean().optional(),
  firedAt: instant.optional(),
  seat: z.number().optional(),
  allergens: z.array(z.string()).optional(),
  /** Off the whole line. */
  discount: money.optional(),
  discountTitle: z.string().optional(),
  /** The service charge on it, in thousandths of a percent. */
  serviceThousandths: z.number().optional(),
});

/** A part of a bill, or all of one that is partly paid. Once covered it is an invoice, with the same id. */
const share = snakeCased({
  id: z.string(),
  number: z.number(),
  outOf: z.number(),
  seat: z.number().nullable(),
  invoiceNo: z.string().nullable(),
  ...totalsShape,
  discount: money,
  service: money,
  left: snakeCased(totalsShape),
  /** Its part of this order's items, at menu prices. The table's other orders list theirs. */
  lines: z.array(z.object({ id: z.string(), quantity: z.number(), amount: money })),
  payments: z.array(z.object({ id: z.string(), title: z.string().nullable(), amount: money, tip: money })),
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
  /** Grows with every change to the order or its items. */
  revision: z.number().optional(),
  rush: z.boolean().optional(),
  /** When the expo called it. */
  calledAt: instant.optional(),
  guests: z.number().optional(),
  /** The same on every round of one bar tab, whose name is `call_name`. */
  tabId: z.string().optional(),
  /** The order that its items were rung on, before they moved here. They are not a new order. */
  splitFrom: z.string().optional(),
  waiterId: z.string().optional(),
  waiterName: z.string().optional(),
  /** While it is split or partly paid. */
  shares: z.array(share).optional(),
});

export const orderGroup = snakeCased({
  tableId: z.string().nullable(),
  tableTitle: z.string().nullable(),
  floor: z.string().nullable(),
  tabId: z.string().optional(),
  orderIds: z.array(z.string()),
  orders: z.array(order),
});

export type OrderItem = z.output<typeof orderItem>;
export type Share = z.output<typeof share>;
export type Order = z.output<typeof order>;
export type OrderGroup = z.output<typeof orderGroup>;
