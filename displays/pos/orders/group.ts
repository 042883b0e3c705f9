import type { OrderGroup } from '#shared/api/order.ts';
import { orderCan, progressOf } from '#shared/orders/order-machine.ts';
import { texts } from '../texts.ts';

/** Steady while rounds are added to a table. */
export function keyOf({ tableId, orderIds }: OrderGroup): string {
  return tableId ?? orderIds.join();
}

/** "Table G1", or "Token 7". */
export function nameOf({ tableTitle, orders }: OrderGroup): string {
  if (tableTitle) return texts.tables.named(tableTitle);
  return texts.token(orders.map(({ tokenLabel }) => tokenLabel).join(', '));
}

export function owes({ orders }: OrderGroup): boolean {
  return orders.some((order) => orderCan(order, 'pay'));
}

export function isDelivered({ orders }: OrderGroup): boolean {
  return orders.every((order) => progressOf(order) === 'delivered');
}
