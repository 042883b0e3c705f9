import type { Order, OrderItem } from '#shared/api/order.ts';
import { toMajor, toMinor } from '#shared/money/money.ts';
import { amountOf, priceBill, totalsInMajor } from '#shared/money/pricing.ts';
import type { Bill } from '../cart/price-cart.ts';

export function detailsOf({ variantTitle, addons }: OrderItem): string[] {
  return [variantTitle ?? [], addons.map(({ title }) => title)].flat();
}

/** The unpaid ones among these orders as one bill: tax is rounded once, so their own totals do not add up to it. */
export function leftToPay(orders: readonly Order[], storeCurrency: string): Bill {
  const unpaid = orders.filter(({ paymentStatus }) => paymentStatus === 'pending');
  const currency = unpaid[0]?.currency ?? storeCurrency;
  const charges = unpaid
    .flatMap(({ items }) => items)
    .filter(({ status }) => status !== 'cancelled')
    .map((item) => ({
      ...item,
      unitPrice: toMinor(item.price, currency),
      discount: toMinor(item.discount ?? 0, currency),
    }));
  const lines = charges.map((item) => ({
    key: item.id,
    title: item.itemTitle,
    details: detailsOf(item),
    image: null,
    quantity: item.quantity,
    amount: toMajor(amountOf(item), currency),
  }));
  return { currency, lines, ...totalsInMajor(priceBill(charges), currency) };
}
