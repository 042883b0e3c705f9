import { toast } from 'react-hot-toast';
import * as z from 'zod';
import { stored } from '#kit/device/stored.ts';
import { DELIVERY_TYPES } from '#shared/orders/order-machine.ts';
import { cartSchema } from '../cart/cart.ts';
import { saveDraft } from '../cart/drafts.ts';
import { priceCart } from '../cart/price-cart.ts';
import { deliverWaiting, shelf } from '../outbox/till-outbox.ts';
import { texts } from '../texts.ts';
import { ringUp, type Terms } from './ring-up.ts';

const NOTICE_MS = 20_000;

/** An order that a release with no outbox sent, and heard nothing of. It names its dishes, but not their prices. */
const unansweredSchema = z.object({
  sale: z.object({
    orderId: z.string(),
    cart: cartSchema,
    deliveryType: z.enum(DELIVERY_TYPES),
    currency: z.string(),
    totals: z.object({ total: z.number() }),
    payment: z.object({ paymentTypeId: z.string().nullable(), tendered: z.number().nullable() }).nullable(),
  }),
});

type Unanswered = z.output<typeof unansweredSchema>['sale'];

const list = stored('servery.unanswered', z.array(z.unknown()));
const saleIn = (item: unknown): Unanswered | undefined => unansweredSchema.safeParse(item).data?.sale;
const allBut = (orderId: string): unknown[] =>
  (list.read() ?? []).filter((item) => saleIn(item)?.orderId !== orderId);

/** Takes such an order out of a tab's cart. False if it has to stay there. */
export function setAsideUnanswered(sale: unknown): boolean {
  const orderId = saleIn({ sale })?.orderId;
  return orderId !== undefined && list.write([...allBut(orderId), { sale }]);
}

async function adopt(sale: Unanswered, terms: Omit<Terms, 'payment'>): Promise<string | null> {
  const { menuItems, storeSettings, paymentTypes } = terms.shop;
  const cart = { ...sale.cart, deliveryType: sale.deliveryType };
  if (
    sale.currency !== storeSettings.currency ||
    priceCart(cart.lines, menuItems, sale.currency, sale.deliveryType).unsellable
  )
    return saveDraft(texts.unanswered.draftName, cart) ? texts.unanswered.drafted : null;

  const payment = sale.payment && {
    type: paymentTypes.find(({ id }) => id === sale.payment?.paymentTypeId) ?? null,
    total: sale.totals.total,
    tendered: sale.payment.tendered,
  };
  const held = await shelf.hold({ ...ringUp(sale.orderId, cart, { ...terms, payment }), unanswered: true });
  return texts.unanswered.adopted(held.tokenLabel);
}

async function adoptAll(terms: Omit<Terms, 'payment'>): Promise<void> {
  for (const sale of (list.read() ?? []).flatMap((item) => saleIn(item) ?? [])) {
    const outcome = await adopt(sale, terms).catch(() => null);
    if (!outcome) continue;
    list.write(allBut(sale.orderId));
    toast(outcome, { duration: NOTICE_MS });
    deliverWaiting();
  }
}

let adopting = Promise.resolve();

/** Moves them into the outbox under their own ids, so that one which the hub did get is not made twice. */
export function adoptUnanswered(terms: Omit<Terms, 'payment'>): void {
  adopting = adopting.then(() => adoptAll(terms));
}
