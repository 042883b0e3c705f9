import type { Order, OrderGroup } from '#shared/api/order.ts';
import { groupBy } from '#shared/group-by.ts';

/** One group for each table, and one for each order with none, so that strangers are never paid together. */
export function groupOrders(orders: readonly Order[]): OrderGroup[] {
  return [...groupBy(orders, (order) => order.tableId ?? order.id).values()].map((group) => ({
    tableId: group[0].tableId,
    tableTitle: group[0].tableTitle,
    floor: group[0].floor,
    orderIds: group.map((order) => order.id),
    orders: group,
  }));
}
