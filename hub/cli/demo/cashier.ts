import type { WebSocket } from 'ws';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import { posApi } from '#shared/api/pos.ts';
import { IDLE_CART, type CartView } from '#shared/live/cart-view.ts';
import { toMajor } from '#shared/money/money.ts';
import { amountOf, priceBill, totalsInMajor } from '#shared/money/pricing.ts';
import { sellLine } from '#shared/orders/sell-line.ts';
import { anyOf, chooseMeal, oneIn, type Wish } from './guests.ts';
import type { HubClient } from './hub-client.ts';

type Shop = ReplyOf<typeof posApi.init>;
type Bill = Omit<Extract<CartView, { stage: 'ringing' }>, 'stage'>;

const BANKNOTE = 10;

function billFor(cart: readonly Wish[], { menuItems, storeSettings: { currency } }: Shop): Bill {
  const sales = cart.flatMap(({ id, quantity, variant_id: variantId, addons_ids: addonsIds }) =>
    menuItems
      .filter((item) => item.id === id)
      .map((item) => ({
        item,
        sold: sellLine(item, { quantity, variantId, addonsIds }, currency, 'takeaway'),
      })),
  );
  const lines = sales.map(({ item, sold }) => ({
    key: item.id,
    title: sold.title,
    details: [sold.variant ?? [], sold.addons].flat().map(({ title }) => title),
    image: item.image,
    quantity: sold.quantity,
    amount: toMajor(amountOf(sold), currency),
  }));
  return { currency, lines, ...totalsInMajor(priceBill(sales.map(({ sold }) => sold)), currency) };
}

/** Sells takeaways at a till of its own, whose cart a customer display can follow. */
export class Cashier {
  readonly tillId: string;
  private readonly hub: HubClient;
  private readonly onSold: (orderId: string) => void;
  private socket: WebSocket | null = null;

  constructor(hub: HubClient, tillId: string, onSold: (orderId: string) => void) {
    this.hub = hub;
    this.tillId = tillId;
    this.onSold = onSold;
  }

  /** Yields the seconds that each step takes. */
  async *serveGuest(): AsyncGenerator<number, void> {
    const shop = await this.hub.call(posApi.init, {});
    if (!this.socket || this.socket.readyState !== this.socket.OPEN)
      this.socket = await this.hub.connectTill(this.tillId);

    const cart = chooseMeal(shop.menuItems, oneIn(3) ? 'quick' : 'hungry');
    for (let rung = 1; rung <= cart.length; rung++) {
      this.show({ stage: 'ringing', ...billFor(cart.slice(0, rung), shop) });
      yield 2;
    }

    const bill = billFor(cart, shop);
    this.show({ stage: 'paying', ...bill, tendered: null, change: null });
    yield 3;

    const paymentType = anyOf(shop.paymentTypes);
    const tendered = paymentType?.kind === 'cash' ? Math.ceil(bill.total / BANKNOTE) * BANKNOTE : bill.total;
    const { orderId, tokenLabel, total, change } = await this.hub.call(posApi.createPaidOrder, {
      cart,
      deliveryType: 'takeaway',
      netTotal: bill.subtotal,
      taxTotal: bill.taxTotal,
      total: bill.total,
      paymentTypeId: paymentType?.id,
      tendered,
    });
    this.onSold(orderId);
    const { currency } = bill;
    this.show({ stage: 'sold', saleId: orderId, currency, total, payment: { tendered, change }, tokenLabel });
    yield 5;
    this.show(IDLE_CART);
  }

  leave(): void {
    this.socket?.terminate();
  }

  private show(cart: CartView): void {
    this.socket?.send(JSON.stringify({ type: 'cart', cart }));
  }
}
