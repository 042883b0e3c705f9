import type { Order } from '#shared/api/order.ts';
import { isAt, type Place } from '#shared/orders/place.ts';
import type { Dish } from '../cart/cart.ts';
import type { Sale } from '../outbox/entry.ts';

const idsOf = (options: readonly { id: string }[]): string[] => options.map(({ id }) => id);

/** What a party last ordered, whether the hub has it or it still waits on this till. */
export function lastRound(place: Place, orders: readonly Order[], waiting: readonly Sale[]): Dish[] {
  const stored = orders
    .filter((order) => isAt(order, place))
    .map(({ date, items }) => ({
      date,
      dishes: items
        .filter(({ status }) => status !== 'cancelled')
        .map(({ itemId, itemTitle: title, variantId, addons, quantity, notes }): Dish => ({
          itemId,
          title,
          variantId,
          addonsIds: idsOf(addons),
          quantity,
          notes,
        })),
    }));
  const unsent = waiting
    .filter((sale) => isAt(sale, place))
    .map(({ soldAt, lines }) => ({
      date: soldAt,
      dishes: lines.map(({ menuItemId: itemId, title, variant, addons, quantity, notes }): Dish => ({
        itemId,
        title,
        variantId: variant?.id ?? null,
        addonsIds: idsOf(addons),
        quantity,
        notes: notes ?? null,
      })),
    }));
  return [...stored, ...unsent].sort((a, b) => b.date - a.date)[0]?.dishes ?? [];
}
