import { v7 as uuid } from 'uuid';
import * as z from 'zod';
import { LIMITS } from '#shared/api/fields.ts';
import { DELIVERY_TYPES, type DeliveryType } from '#shared/orders/order-machine.ts';
import { inCourse, withoutSeats, withoutServing, type Serving } from '../courses/serving.ts';

const line = z.object({
  key: z.string(),
  itemId: z.string(),
  /** As rung, so that the line can still be named after its item has left the menu. */
  title: z.string(),
  variantId: z.string().nullable(),
  addonsIds: z.array(z.string()),
  quantity: z.int().min(1),
  notes: z.string().nullable(),
  /** Of an open-price item, in major units. */
  enteredPrice: z.number().optional(),
  course: z.int().optional(),
  held: z.boolean().optional(),
  seat: z.int().optional(),
});

/** Kept in browsers across upgrades: a change of shape needs a new version, and this one must stay readable. */
export const cartSchema = z.object({
  version: z.literal(1),
  lines: z.array(line),
  /** Null until chosen: the store's service style decides. */
  deliveryType: z.enum(DELIVERY_TYPES).nullable(),
  tableId: z.string().nullable(),
  /** The bar tab, whose name is `callName`. */
  tabId: z.string().optional(),
  /** The open orders of the party that it is for. */
  follows: z.array(z.string()).optional(),
  customer: z.object({ phone: z.string(), name: z.string(), fromTable: z.boolean() }).nullable(),
  callName: z.string(),
  deliveryAddress: z.string(),
  /** Left out until asked for, and null where the waiter would not say. */
  guests: z.int().nullish(),
  /** The course and seat that the next dish is rung to. */
  course: z.int().optional(),
  seat: z.int().optional(),
});

export type Cart = z.output<typeof cartSchema>;
export type Line = z.output<typeof line>;
export type Dish = Omit<Line, 'key'>;

export const EMPTY_CART: Cart = {
  version: 1,
  lines: [],
  deliveryType: null,
  tableId: null,
  customer: null,
  callName: '',
  deliveryAddress: '',
};

export function deliveryTypeOf(cart: Cart, store: { serviceStyle: 'counter' | 'table' }): DeliveryType {
  return cart.deliveryType ?? (store.serviceStyle === 'table' ? 'dinein' : 'takeaway');
}

export function itemCount(lines: readonly { quantity: number }[]): number {
  return lines.reduce((count, { quantity }) => count + quantity, 0);
}

export function fitsOneOrder({ lines }: Cart): boolean {
  return lines.length <= LIMITS.orderLines && lines.every(({ quantity }) => quantity <= LIMITS.quantity);
}

const recipeOf = ({ itemId, variantId, addonsIds, notes, enteredPrice }: Dish): string =>
  JSON.stringify([itemId, variantId, [...addonsIds].sort(), notes, enteredPrice]);

/** The same dish again adds to its line. Other choices or notes, another course or seat, make a line of their own. */
export function addLine(cart: Cart, rung: Dish, { course, seat }: Serving = cart): Cart {
  const dish = { ...rung, ...inCourse(cart, course), seat };
  const same = cart.lines.find(
    (each) => each.course === course && each.seat === seat && recipeOf(each) === recipeOf(dish),
  );
  if (same) return changeLine(cart, same.key, { quantity: same.quantity + dish.quantity });
  return { ...cart, lines: [...cart.lines, { ...dish, key: uuid() }] };
}

/** A quantity of 0 removes the line. */
export function changeLine(cart: Cart, key: string, change: Partial<Dish>): Cart {
  const lines = cart.lines.map((each) => (each.key === key ? { ...each, ...change } : each));
  return { ...cart, lines: lines.filter(({ quantity }) => quantity > 0) };
}

/** To another course or seat, where it joins a line of the same dish. */
export function moveLine(cart: Cart, moved: Line, to: Serving): Cart {
  const serving = { course: moved.course, seat: moved.seat, ...to };
  if (serving.course === moved.course && serving.seat === moved.seat) return cart;
  return changeLine(addLine(cart, moved, serving), moved.key, { quantity: 0 });
}

/** A table brings its own customer, and takes them along when the cart moves to another. */
export function seatAt(cart: Cart, tableId: string, host: { phone: string; name: string } | null): Cart {
  const customer = host ? { ...host, fromTable: true } : chosenCustomer(cart);
  const guests = tableId === cart.tableId ? cart.guests : undefined;
  return { ...unplaced(cart), deliveryType: 'dinein', tableId, customer, guests };
}

export function serveAs(cart: Cart, deliveryType: DeliveryType): Cart {
  if (deliveryType === 'dinein') return { ...cart, deliveryType };
  return { ...unplaced(withoutServing(cart)), deliveryType };
}

export function putOnTab(cart: Cart, tabId: string, callName: string): Cart {
  return { ...unplaced(withoutSeats(cart)), deliveryType: 'dinein', tabId, callName };
}

/** At no table, and on no tab. */
export function unplaced(cart: Cart): Cart {
  const callName = cart.tabId ? '' : cart.callName;
  return {
    ...cart,
    tableId: null,
    tabId: undefined,
    follows: undefined,
    guests: undefined,
    callName,
    customer: chosenCustomer(cart),
  };
}

function chosenCustomer({ customer }: Cart): Cart['customer'] {
  return customer?.fromTable ? null : customer;
}
