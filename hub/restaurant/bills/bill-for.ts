import type { Reader } from '#core/db/reader.ts';
import type { ShareLine } from '#core/db/tables.ts';
import type { BillSummary } from '#shared/api/orders.ts';
import { addUp, priceBill, taxesInMajor, totalsInMajor, type Taxed } from '#shared/money/pricing.ts';
import { cutAt } from '#shared/money/split.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { Refusal } from '#shared/refusal.ts';
import { liveItems, loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { orderView } from '../orders/order-view.ts';
import { readStore } from '../settings/store.ts';
import { covers, paidOn, type LoadedShare } from './load-shares.ts';
import { markOf } from './stale-bill.ts';

export interface Bill {
  /** Those with something to pay. */
  orders: LoadedOrder[];
  /** Of the orders that no share has fixed. */
  lines: ShareLine[];
  /** The open shares of the others. */
  shares: LoadedShare[];
}

export function sharesOf(orders: readonly LoadedOrder[]): LoadedShare[] {
  return [...new Map(orders.flatMap(({ shares = [] }) => shares).map((share) => [share.id, share])).values()];
}

/** Shares the tax on these orders, as one bill, out to their items. */
export function priceOrders(orders: readonly LoadedOrder[]): ShareLine[] {
  return priceBill(orders.flatMap(liveItems)).lines.map(({ line, ...amounts }) => ({
    orderId: line.orderId,
    orderItemId: line.id,
    quantity: line.quantity,
    ...amounts,
  }));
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
  return {
    orders: unpaid,
    lines: priceOrders(unpaid.filter(({ shareIds }) => !shareIds)),
    shares: sharesOf(unpaid).filter(
      (share) => !share.invoice && unpaid.some((order) => covers(share, order)),
    ),
  };
}

/** One of a bill's open shares, as a bill of its own. */
export function shareOf({ orders, shares }: Bill, shareId: string): Bill {
  const share = shares.find(({ id }) => id === shareId);
  if (!share) throw new Refusal(409, 'That share has been paid, or the bill has been split another way.');
  return { orders, lines: [], shares: [share] };
}

export function linesLeftOn({ lines, shares }: Bill): ShareLine[] {
  return [...lines, ...shares.flatMap((share) => cutAt(share.lines, paidOn(share)).rest)];
}

export function leftOn(bill: Bill): Taxed {
  return addUp(linesLeftOn(bill));
}

export async function summariseBill(db: Reader, orderIds: readonly string[]): Promise<BillSummary> {
  const orders = await loadOrders(db, orderIds);
  const bill = billFor(orders);
  const left = leftOn(bill);
  const { currency } = bill.orders[0] ?? (await readStore(db));
  return {
    ...totalsInMajor(left, currency),
    currency,
    taxes: taxesInMajor(left.taxes, currency),
    orders: bill.orders.map(orderView),
    mark: await markOf(db, orders),
  };
}
