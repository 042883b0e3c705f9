import type { Order, OrderItem } from '#shared/api/order.ts';
import type { HouseRules } from '#shared/house-rules.ts';
import { isStillToMake } from '#shared/orders/item-machine.ts';

/**
 * What a waiter should fetch: a station's part of a course, once all of that part is made, or with an expo what
 * they have called. What needs no preparation is no news.
 */
export function readyDishes(
  { items, calledAt, readyAt }: Order,
  { expo }: Pick<HouseRules, 'expo'>,
): OrderItem[] {
  if (expo && !calledAt && !readyAt) return [];
  const fired = items.filter((item) => !item.held && !item.noPreparation);
  const awaited = fired.filter(isStillToMake);
  const goesWith = (a: OrderItem, b: OrderItem): boolean =>
    a.course === b.course && a.stationId === b.stationId;
  return fired.filter(
    (item) => item.status === 'completed' && !awaited.some((other) => goesWith(item, other)),
  );
}
