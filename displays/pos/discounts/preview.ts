import type { Order, OrderItem } from '#shared/api/order.ts';
import { discountable, spreadDiscount, type Reduction } from '#shared/money/discount.ts';
import { sum, toMajor, toMinor, ZERO, type Minor } from '#shared/money/money.ts';
import { leftToPay } from '../payment/left-to-pay.ts';

/** Unpaid orders, and the items of theirs that a discount is for. */
export interface Discounted {
  orders: readonly Order[];
  items: readonly OrderItem[];
  /** Of each item. All of it, unless given. */
  quantity?: number;
  currency: string;
}

export function mostOff({ items, quantity, currency }: Discounted): Minor[] {
  return items.map((item) =>
    discountable(
      { ...item, unitPrice: toMinor(item.price, currency), discount: toMinor(item.discount ?? 0, currency) },
      quantity,
    ),
  );
}

/** What the hub will make of a discount, in major units. */
export function preview(discounted: Discounted, reduction: Reduction): { off: number; toPay: number } {
  const { orders, items, currency } = discounted;
  const shares = spreadDiscount(mostOff(discounted), reduction);
  const reduced = (item: OrderItem): OrderItem => {
    const share = shares[items.findIndex(({ id }) => id === item.id)] ?? ZERO;
    return { ...item, discount: toMajor(sum([toMinor(item.discount ?? 0, currency), share]), currency) };
  };
  const after = orders.map((order) => ({ ...order, items: order.items.map(reduced) }));
  return { off: toMajor(sum(shares), currency), toPay: leftToPay(after, currency).total };
}
