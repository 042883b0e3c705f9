import type { MenuItem } from '#shared/api/menu-item.ts';
import type { CartView } from '#shared/live/cart-view.ts';
import { toMajor } from '#shared/money/money.ts';
import { amountOf, priceBill, totalsInMajor } from '#shared/money/pricing.ts';
import type { DeliveryType } from '#shared/orders/order-machine.ts';
import { trySellLine } from '#shared/orders/sell-line.ts';
import type { Line } from './cart.ts';

/** A bill as a guest reads it, in major units. */
export type Bill = Omit<Extract<CartView, { stage: 'ringing' }>, 'stage'>;
export type BillLine = Bill['lines'][number];

export interface PricedLine {
  line: Line;
  /** Undefined once the item has left the menu. */
  item: MenuItem | undefined;
  /** Null when the item, or a choice made on it, has left the menu. */
  billed: BillLine | null;
}

export interface PricedCart {
  lines: PricedLine[];
  /** Of the lines that can still be sold. */
  bill: Bill;
  unsellable: Line | undefined;
  serviceThousandths: number;
}

export function priceCart(
  cart: readonly Line[],
  menu: readonly MenuItem[],
  currency: string,
  deliveryType: DeliveryType,
  serviceThousandths = 0,
): PricedCart {
  const sales = cart.map((line) => {
    const item = menu.find(({ id }) => id === line.itemId);
    return { line, item, sold: trySellLine(item, line, currency, deliveryType) };
  });
  const lines = sales.map(({ line, item, sold }) => ({
    line,
    item,
    billed: sold && {
      key: line.key,
      title: sold.title,
      details: [sold.variant ?? [], sold.addons].flat().map(({ title }) => title),
      image: item?.image ?? null,
      quantity: line.quantity,
      amount: toMajor(amountOf(sold), currency),
    },
  }));
  const priced = priceBill(sales.flatMap(({ sold }) => (sold ? { ...sold, serviceThousandths } : [])));
  const totals = {
    ...totalsInMajor(priced, currency),
    service: toMajor(priced.service, currency) || undefined,
  };
  return {
    lines,
    bill: { currency, lines: lines.flatMap(({ billed }) => billed ?? []), ...totals },
    serviceThousandths,
    unsellable: lines.find(({ billed }) => !billed)?.line,
  };
}
