import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { DELIVERY_TYPES } from '#shared/orders/order-machine.ts';
import { guests, servingShape } from './courses.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { blankable, id, instant, LIMITS, money, optionalText } from './fields.ts';
import { category, menuItem } from './menu-item.ts';
import { CUSTOMER_TYPES } from './order.ts';
import { ordersInitShape, paidShape, paymentShape } from './orders.ts';
import { tillId } from './printing.ts';
import { snakeCased } from './snake-cased.ts';
import { storeTable } from './store.ts';

const access = SCREEN_SCOPES.till;

const BAD_QUANTITY = `A quantity must be a whole number from 1 to ${LIMITS.quantity}.`;

export const quantity = z.int(BAD_QUANTITY).min(1, BAD_QUANTITY).max(LIMITS.quantity, BAD_QUANTITY);

/** Made by the till with the cart. The server accepts it once, for ever. */
export const orderId = z.guid('orderId must be a UUID.').toLowerCase();

const BAD_PRICE = `An entered price must be a number from 0 to ${LIMITS.price}.`;

/** Of one open-price item, before its add-ons. Any other item is charged the menu's price. */
export const enteredPrice = z.number(BAD_PRICE).min(0, BAD_PRICE).max(LIMITS.price, BAD_PRICE);

export const cartLine = snakeCased({
  /** The menu item. */
  id,
  quantity,
  variantId: blankable(id),
  addonsIds: z.array(id).max(LIMITS.addons).nullish(),
  notes: optionalText('Notes', LIMITS.notes),
  enteredPrice: enteredPrice.nullish(),
  ...servingShape,
});

/** Who an order is for, and where it goes. */
export const orderShape = {
  deliveryType: z.enum(DELIVERY_TYPES),
  customerType: z.enum(CUSTOMER_TYPES).nullish(),
  /** The customer's phone. */
  customerId: blankable(id),
  tableId: blankable(id),
  callName: optionalText('The name to call', 60),
  deliveryAddress: optionalText('The delivery address', 300),
  guests: guests.nullish(),
  /** Made by the till that opens a bar tab, and the same on each round. `callName` is the tab's name. */
  tabId: id.nullish(),
  /** The party's earlier orders. If they have all been moved meanwhile, this round goes where they went. */
  follows: z.array(id).max(LIMITS.orderLines).nullish(),
};

export const placedShape = { orderId: z.string(), tokenNo: z.number(), tokenLabel: z.string() };

// The order of these fields is part of a stored reply's fingerprint, which outlives an upgrade.
const newOrder = z.object({
  orderId: orderId.nullish(),
  cart: z
    .array(cartLine, 'Cart is empty!')
    .min(1, 'Cart is empty!')
    .max(LIMITS.orderLines, `An order can have at most ${LIMITS.orderLines} lines.`),
  ...orderShape,
  tillId,
});

const placed = done.extend(placedShape);

const tableInUse = snakeCased({
  id: z.string(),
  tableId: z.string(),
  area: z.string(),
  /** The customer's phone. */
  customerId: z.string().nullable(),
  customerName: z.string().nullable(),
  /** When the party sat down, or is expected. */
  since: instant,
  /** The size of the party, by its orders or else by its reservation. */
  guests: z.number().optional(),
});

export type CartLine = z.output<typeof cartLine>;
export type NewOrder = z.output<typeof newOrder>;
export type PlacedOrder = z.output<typeof placed>;
export type TableInUse = z.output<typeof tableInUse>;

export const posApi = {
  init: endpoint({
    method: 'GET',
    path: '/pos/init',
    summary: 'The menu, tables and settings that a till sells from',
    access,
    input: nothing,
    reply: z.object({
      ...ordersInitShape,
      /** Stays the same on any hub that holds this restaurant. */
      restaurantId: z.string(),
      categories: z.array(category),
      menuItems: z.array(menuItem),
      storeTables: z.array(storeTable),
    }),
  }),
  createOrder: endpoint({
    method: 'POST',
    path: '/pos/create-order',
    summary: 'Send an order to the kitchen, to be paid later',
    access,
    input: newOrder,
    reply: placed,
  }),
  createPaidOrder: endpoint({
    method: 'POST',
    path: '/pos/create-order-and-invoice',
    summary: 'Take payment and send the order to the kitchen',
    access,
    input: newOrder.extend({ netTotal: money, ...paymentShape }),
    reply: placed.extend(paidShape),
  }),
  occupiedTables: endpoint({
    method: 'GET',
    path: '/reservations/getoccupiedtables',
    summary: 'Tables with a party at them, and those reserved for one that is due soon',
    access: [...access, ...SCREEN_SCOPES.reservations],
    input: nothing,
    reply: z.object({ success: z.literal(true), tables: z.array(tableInUse), reserved: z.array(tableInUse) }),
  }),
};
