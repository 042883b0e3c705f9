import type { Reader } from '#core/db/reader.ts';
import type { OrderItemRow } from '#core/db/tables.ts';
import type { BillSummary } from '#shared/api/orders.ts';
import { priceBill, taxesInMajor, totalsInMajor, type PricedBill } from '#shared/money/pricing.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { Refusal } from '#shared/refusal.ts';
import { liveItems, loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { orderView } from '../orders/order-view.ts';
import { readStore } from '../settings/store.ts';

export interface Bill extends PricedBill<OrderItemRow> {
  /** Those with something to pay. */
  orders: LoadedOrder[];
}

/** What is left to pay on some orders, at the prices and taxes they were sold with. */
export function billFor(orders: readonly LoadedOrder[]): Bill {
  const unpaid = orders.filter((order) => orderCan(order, 'pay'));
  const currencies = [...new Set(unpaid.map((order) => order.currency))];
  if (currencies.length > 1) {
    throw new Refusal(
      409,
      `These orders were sold in ${currencies.join(' and ')}. Pay each currency separately.`,
    );
  }
  return { ...priceBill(unpaid.flatMap(liveItems)), orders: unpaid };
}

export async function summariseBill(db: Reader, orderIds: readonly string[]): Promise<BillSummary> {
  const bill = billFor(await loadOrders(db, orderIds));
  const { currency } = bill.orders[0] ?? (await readStore(db));
  return {
    ...totalsInMajor(bill, currency),
    currency,
    taxes: taxesInMajor(bill.taxes, currency),
    orders: bill.orders.map(orderView),
  };
}
