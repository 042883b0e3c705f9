import * as z from 'zod';
import { CURRENCY_CODES } from '#shared/money/currencies.ts';
import { minor, sum, toMajor, toMinor } from '#shared/money/money.ts';
import type { DeliveryType } from '#shared/orders/order-machine.ts';
import { sellLine, type SoldOption } from '#shared/orders/sell-line.ts';
import { deliveryTypeOf, type Cart, type Line } from '../cart/cart.ts';
import type { Shop } from '../live.ts';
import { billOf, type Entry, type Payment, type Sale } from '../outbox/entry.ts';
import type { Placed } from '../outbox/outbox.ts';
import type { Seller } from './seller.ts';

/** Everything about a sale that is not in its cart. */
export interface Terms {
  shop: Shop;
  seller: Seller;
  letter: string;
  soldAt: number;
  lastContactAt: number;
  /** Null for an order to be paid later. */
  payment: Payment | null;
  /** The service charge that the cart was shown with. */
  serviceThousandths?: number;
}

export const soldSchema = z.object({
  orderId: z.string(),
  tokenLabel: z.string(),
  invoiceId: z.string().nullable(),
  currency: z.string(),
  total: z.number(),
  payment: z.object({ tendered: z.number(), change: z.number() }).nullable(),
});

export type Sold = z.output<typeof soldSchema>;

function lineAsSold(
  line: Line,
  { menuItems, storeSettings: store }: Shop,
  deliveryType: DeliveryType,
): Sale['lines'][number] {
  const item = menuItems.find(({ id }) => id === line.itemId);
  if (!item) throw new Error(`${line.title} is not on the menu.`);
  const sold = sellLine(item, line, store.currency, deliveryType);
  const option = (each: SoldOption): Sale['lines'][number]['addons'][number] => ({
    ...each,
    price: toMajor(each.price, store.currency),
  });
  return {
    ...sold,
    menuItemId: item.id,
    variant: sold.variant && option(sold.variant),
    addons: sold.addons.map(option),
    unitPrice: toMajor(sold.unitPrice, store.currency),
    notes: line.notes,
    enteredPrice: item.openPrice ? line.enteredPrice : undefined,
    course: line.course,
    held: line.held,
    seat: line.seat,
    noPreparation: store.noPreparation || item.noPreparation,
  };
}

/** A cart as sold, needing no menu from here on. Every line must be one that `priceCart` can sell. */
export function ringUp(orderId: string, cart: Cart, terms: Terms): Entry {
  const { shop, seller, letter, soldAt, lastContactAt, payment } = terms;
  const { storeSettings: store } = shop;
  const deliveryType = deliveryTypeOf(cart, store);
  const table = shop.storeTables.find(({ id }) => id === cart.tableId);
  return {
    version: 1,
    sale: {
      orderId,
      restaurantId: shop.restaurantId,
      soldAt,
      lastContactAt,
      soldBy: seller.id,
      currency: z.enum(CURRENCY_CODES).parse(store.currency),
      lines: cart.lines.map((line) => ({
        ...lineAsSold(line, shop, deliveryType),
        serviceThousandths: terms.serviceThousandths || undefined,
      })),
      deliveryType,
      customerType: cart.customer ? 'CUSTOMER' : 'WALKIN',
      customerId: cart.customer?.phone,
      tableId: cart.tableId,
      guests: cart.guests,
      tabId: cart.tabId,
      follows: cart.follows,
      callName: cart.tableId ? null : cart.callName,
      deliveryAddress: deliveryType === 'delivery' ? cart.deliveryAddress : null,
      payment,
      served: false,
    },
    letter,
    tokenLabel: null,
    names: {
      store: store.storeName,
      seller: seller.name,
      table: table?.tableTitle ?? null,
      floor: table && table.floor !== '-' ? table.floor : null,
      customer: cart.customer?.name ?? null,
    },
    unanswered: false,
    trouble: null,
    writtenAt: Date.now(),
  };
}

export function cashOf(
  { total, tip, rounding, tendered }: Payment,
  currency: string,
): NonNullable<Sold['payment']> {
  const taken = sum([total, tip, rounding].map((amount) => toMinor(amount ?? 0, currency)));
  const given = tendered == null ? taken : toMinor(tendered, currency);
  return { tendered: toMajor(given, currency), change: toMajor(minor(given - taken), currency) };
}

export function soldAs({ sale }: Entry, { tokenLabel, invoiceId }: Placed): Sold {
  const { orderId, currency, payment } = sale;
  const total = toMajor(billOf(sale).total, currency);
  return { orderId, tokenLabel, invoiceId, currency, total, payment: payment && cashOf(payment, currency) };
}
