import type { OrderItemRow } from '#core/db/tables.ts';
import { texts } from '#shared/paper/texts.ts';
import type { LoadedOrder } from '../orders/load-orders.ts';

/** "Table G1, Tokens 4, 7". Never a tab's name, which is a guest's. */
export function nameOrders(orders: readonly LoadedOrder[]): string {
  const tables = new Set(orders.flatMap(({ table }) => (table ? texts.table(table.title) : [])));
  return [...tables, texts.tokens(orders.map(({ tokenLabel }) => tokenLabel))].join(', ');
}

export function nameDishes(items: readonly Pick<OrderItemRow, 'quantity' | 'title' | 'variant'>[]): string {
  return items
    .map(({ quantity, title, variant }) => `${quantity} × ${texts.dish(title, variant?.title ?? null)}`)
    .join(', ');
}
