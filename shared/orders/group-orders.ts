import type { Order, OrderGroup } from '#shared/api/order.ts';
import { groupBy } from '#shared/group-by.ts';
import { placeKey } from './place.ts';

/** One group for each table or tab, and one for each other order, so that strangers are never paid together. */
export function groupOrders(orders: readonly Order[]): OrderGroup[] {
  return [...groupBy(orders, (order) => placeKey(order) ?? order.id).values()].map((group) => ({
    tableId: group[0].tableId,
    tableTitle: group[0].tableTitle,
    floor: group[0].floor,
    tabId: group[0].tabId,
    orderIds: group.map((order) => order.id),
    orders: group,
  }));
}
