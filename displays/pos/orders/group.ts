import type { OrderGroup } from '#shared/api/order.ts';
import { orderCan, progressOf } from '#shared/orders/order-machine.ts';
import { placeKey } from '#shared/orders/place.ts';
import { tabTexts } from '../tabs/texts.ts';
import { texts } from '../texts.ts';

/** Steady while rounds are added to a table or tab. */
export function keyOf(group: OrderGroup): string {
  return placeKey(group) ?? group.orderIds.join();
}

/** "Table G1", "Tab Ana", or "Token 7". */
export function nameOf({ tableTitle, tabId, orders }: OrderGroup): string {
  if (tableTitle) return texts.tables.named(tableTitle);
  if (tabId) return tabTexts.named(orders[0]?.callName ?? '');
  return texts.token(orders.map(({ tokenLabel }) => tokenLabel).join(', '));
}

export function owes({ orders }: OrderGroup): boolean {
  return orders.some((order) => orderCan(order, 'pay'));
}

export function isDelivered({ orders }: OrderGroup): boolean {
  return orders.every((order) => progressOf(order) === 'delivered');
}
