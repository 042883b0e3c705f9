import type { Order, OrderItem } from '#shared/api/order.ts';
import { minor, sum, toMajor, toMinor } from '#shared/money/money.ts';
import { isAt, type Place } from '#shared/orders/place.ts';
import type { Dish } from '../cart/cart.ts';
import type { Sale } from '../outbox/entry.ts';

function storedDish(item: OrderItem, currency: string): Dish {
  const { itemId, itemTitle: title, variantId, addons, quantity, notes, seat } = item;
  const extras = sum(addons.map(({ price }) => toMinor(price, currency)));
  const enteredPrice = toMajor(minor(toMinor(item.price, currency) - extras), currency);
  return {
    itemId,
    title,
    variantId,
    addonsIds: addons.map(({ id }) => id),
    quantity,
    notes,
    seat,
    enteredPrice,
  };
}

function waitingDish(line: Sale['lines'][number]): Dish {
  return {
    itemId: line.menuItemId,
    title: line.title,
    variantId: line.variant?.id ?? null,
    addonsIds: line.addons.map(({ id }) => id),
    quantity: line.quantity,
    notes: line.notes ?? null,
    seat: line.seat ?? undefined,
    enteredPrice: line.enteredPrice ?? undefined,
  };
}

/** What a party last ordered, whether the hub has it or it still waits on this till. */
export function lastRound(place: Place, orders: readonly Order[], waiting: readonly Sale[]): Dish[] {
  const stored = orders
    .filter((order) => isAt(order, place))
    .map(({ date, items, currency }) => ({
      date,
      dishes: items.filter(({ status }) => status !== 'cancelled').map((item) => storedDish(item, currency)),
    }));
  const unsent = waiting
    .filter((sale) => isAt(sale, place))
    .map(({ soldAt, lines }) => ({ date: soldAt, dishes: lines.map(waitingDish) }));
  return [...stored, ...unsent].sort((a, b) => b.date - a.date)[0]?.dishes ?? [];
}
