import type { Order, OrderItem, Share } from '#shared/api/order.ts';
import { groupBy } from '#shared/group-by.ts';
import { minor, sum, toMajor, toMinor, type Minor } from '#shared/money/money.ts';
import { amountOf, priceBill, type Totals } from '#shared/money/pricing.ts';
import type { Bill } from '../cart/price-cart.ts';

export function detailsOf({ variantTitle, addons }: OrderItem): string[] {
  return [variantTitle ?? [], addons.map(({ title }) => title)].flat();
}

/** Each with its lines from all of these orders. */
export function sharesAmong(orders: readonly Order[]): Share[] {
  const listed = orders.flatMap(({ shares = [] }) => shares);
  return [...groupBy(listed, ({ id }) => id).values()].map((parts) => ({
    ...parts[0],
    lines: parts.flatMap(({ lines }) => lines),
  }));
}

export const isOpen = ({ invoiceNo, lines }: Share): boolean => invoiceNo === null && lines.length > 0;

/** Some shares, and some orders that no share has fixed, as one bill. */
export function billOfParts(
  orders: readonly Order[],
  { shares, loose }: { shares: readonly Share[]; loose: readonly Order[] },
  currency: string,
): Bill {
  const inMinor = (amount: number): Minor => toMinor(amount, currency);
  const added = (amounts: readonly number[], more: Minor = minor(0)): number =>
    toMajor(sum([...amounts.map(inMinor), more]), currency);
  const priced = priceBill(
    loose
      .flatMap(({ items }) => items)
      .filter(({ status }) => status !== 'cancelled')
      .map((item) => ({ ...item, unitPrice: inMinor(item.price), discount: inMinor(item.discount ?? 0) })),
  );
  const totalsWith = (fixed: readonly Totals<number>[]): Totals<number> => {
    const of = (name: keyof Totals): number =>
      added(
        fixed.map((totals) => totals[name]),
        priced[name],
      );
    return { subtotal: of('subtotal'), taxTotal: of('taxTotal'), total: of('total') };
  };

  const parts = groupBy(
    [
      ...shares.flatMap(({ lines }) => lines),
      ...priced.lines.map(({ line }) => ({ ...line, amount: toMajor(amountOf(line), currency) })),
    ],
    ({ id }) => id,
  );
  const lines = orders
    .flatMap(({ items }) => items)
    .flatMap((item) => {
      const own = parts.get(item.id);
      if (!own) return [];
      const quantity = own.reduce((count, part) => count + part.quantity, 0);
      const amount = added(own.map((part) => part.amount));
      const shared = quantity === 0 || inMinor(amount) !== inMinor(item.price) * quantity || undefined;
      const details = [detailsOf(item), item.discountTitle ?? []].flat();
      return { key: item.id, title: item.itemTitle, details, image: null, quantity, amount, shared };
    });
  const paid = added(shares.flatMap(({ payments }) => payments.map(({ amount }) => amount)));
  return {
    currency,
    lines,
    ...totalsWith(shares.map(({ left }) => left)),
    discount:
      added(
        shares.map(({ discount }) => discount),
        priced.discount,
      ) || undefined,
    service:
      added(
        shares.map(({ service }) => service),
        priced.service,
      ) || undefined,
    whole: paid > 0 ? { ...totalsWith(shares), paid } : undefined,
  };
}

export function looseAmong(orders: readonly Order[]): Order[] {
  return orders.filter(({ paymentStatus, shares }) => paymentStatus === 'pending' && !shares);
}

/** The unpaid ones among these orders as one bill: tax is rounded once, so their own totals do not add up to it. */
export function leftToPay(orders: readonly Order[], storeCurrency: string): Bill {
  const currency = orders.find(({ paymentStatus }) => paymentStatus === 'pending')?.currency ?? storeCurrency;
  return billOfParts(
    orders,
    { shares: sharesAmong(orders).filter(isOpen), loose: looseAmong(orders) },
    currency,
  );
}
