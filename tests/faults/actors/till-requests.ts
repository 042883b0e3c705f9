import type { Entry } from '#pos/outbox/entry.ts';
import type { Sent } from '#shared/api/endpoint.ts';
import type { posApi } from '#shared/api/pos.ts';
import { STORE_NAME } from '#tests/support/owner.ts';
import type { Sale } from '../ledger.ts';
import { type Bill, dollars, type Line, TAXES, unitPriceOf } from '../menu.ts';
import type { Shop } from './manager.ts';

/** Cash comes in ten-dollar notes. */
function tenderedFor({ paysBy }: Sale, total: number): number {
  return dollars(paysBy === 'cash' ? Math.ceil(total / 1000) * 1000 : total);
}

export function orderFor({ idOf }: Shop, { name, lines }: Sale): Sent<typeof posApi.createOrder> {
  return {
    deliveryType: 'takeaway',
    callName: name,
    cart: lines.map(({ dish, variant, addons, quantity }) => ({
      id: idOf(dish.title),
      quantity,
      variant_id: variant && idOf(variant),
      addons_ids: addons.map(idOf),
    })),
  };
}

export function paymentFor({ idOf }: Shop, sale: Sale, { tax, total }: Bill) {
  return {
    taxTotal: dollars(tax),
    total: dollars(total),
    paymentTypeId: idOf(sale.paysBy),
    tendered: tenderedFor(sale, total),
  };
}

function lineAsSold({ idOf }: Shop, line: Line, edition: number): Entry['sale']['lines'][number] {
  const { dish, variant, addons, quantity } = line;
  const option = (title: string, prices: Record<string, number> = {}) => ({
    id: idOf(title),
    title,
    price: dollars(prices[title] ?? 0),
  });
  const tax = dish.tax && { id: idOf(dish.tax), title: dish.tax, ...TAXES[dish.tax] };
  return {
    menuItemId: idOf(dish.title),
    title: dish.title,
    variant: variant === null ? null : option(variant, dish.variants),
    addons: addons.map((addon) => option(addon, dish.addons)),
    unitPrice: dollars(unitPriceOf(line, edition)),
    quantity,
    taxes: tax ? [{ id: tax.id, title: tax.title, type: tax.type, rate: tax.thousandths / 1000 }] : [],
    noPreparation: dish.noPreparation ?? false,
  };
}

export function paymentTaken({ idOf }: Shop, sale: Sale): Entry['sale']['payment'] {
  const { taken, paysBy } = sale;
  if (taken === undefined) return null;
  const type = { id: idOf(paysBy), title: paysBy === 'cash' ? 'Cash' : 'Card', kind: paysBy };
  return { type, total: dollars(taken), tendered: tenderedFor(sale, taken) };
}

export function entryFor(
  shop: Shop,
  sale: Sale,
  letter: string,
  slip: Pick<Entry['sale'], 'orderId' | 'lastContactAt'>,
): Entry {
  return {
    version: 1,
    sale: {
      ...slip,
      restaurantId: shop.restaurantId,
      soldAt: Date.now(),
      soldBy: shop.userId,
      currency: 'USD',
      deliveryType: 'takeaway',
      callName: sale.name,
      lines: sale.lines.map((line) => lineAsSold(shop, line, sale.editions.from)),
      payment: paymentTaken(shop, sale),
      served: false,
    },
    letter,
    tokenLabel: null,
    names: { store: STORE_NAME, seller: 'Owner', table: null, floor: null, customer: null },
    unanswered: false,
    trouble: null,
    writtenAt: Date.now(),
  };
}
