import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '#shared/group-by.ts';
import type { Stored, StoredOrder } from '../books.ts';
import type { Sale } from '../ledger.ts';

function* differences(sale: Sale, order: StoredOrder): Generator<string> {
  if (order.id !== sale.orderId) yield `was acknowledged as ${sale.orderId}, but is stored as ${order.id}`;
  if (order.tokenLabel !== sale.token)
    yield `holds token ${sale.token}, but the hub calls ${order.tokenLabel}`;
  const rung = sale.lines.map(({ dish, variant, addons, quantity }) => [
    dish.title,
    variant,
    addons,
    quantity,
  ]);
  const kept = order.items.map(({ title, variant, addons, quantity }) => [title, variant, addons, quantity]);
  if (!isDeepStrictEqual(rung, kept)) yield `ordered ${JSON.stringify(rung)}, not ${JSON.stringify(kept)}`;
  if ((order.status === 'cancelled') !== Boolean(sale.cancelled))
    yield `${sale.cancelled ? 'cancelled' : 'did not cancel'}, but the order is ${order.status}`;
}

/** Every sale is stored once, as it was rung, and nothing else is. */
export function* checkOrders(sales: readonly Sale[], { orders }: Pick<Stored, 'orders'>): Generator<string> {
  const byName = groupBy(orders, ({ name }) => name);
  for (const sale of sales) {
    const [order, ...copies] = byName.get(sale.name) ?? [];
    byName.delete(sale.name);
    if (!order) yield `Lost: ${sale.name}, token ${sale.token}, has no order.`;
    else if (copies.length > 0)
      yield `Doubled: ${sale.name} has ${copies.length + 1} orders (guarded by: ${sale.guard}).`;
    else for (const difference of differences(sale, order)) yield `${sale.name} ${difference}.`;
  }
  for (const [name] of byName) yield `Nobody sent the order for ${name}.`;
}

/** What the kitchen was told is handed over stays so, and closes once it is paid. */
export function* checkHandOvers(
  handedOver: ReadonlySet<string>,
  { orders }: Pick<Stored, 'orders'>,
): Generator<string> {
  for (const { id, name, status, billId, items } of orders) {
    if (!handedOver.has(id) || status !== 'open') continue;
    if (items.some((item) => item.status !== 'delivered'))
      yield `${name} was handed the food, but the hub has forgotten.`;
    else if (billId) yield `${name} has paid and has the food, but the order is open.`;
  }
}
