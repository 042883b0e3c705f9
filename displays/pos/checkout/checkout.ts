import { useSelector } from '@xstate/react';
import { toast } from 'react-hot-toast';
import { createActor, waitFor, type SnapshotFrom } from 'xstate';
import { fitsOneOrder, type Cart } from '../cart/cart.ts';
import { showCustomer, tillLetter } from '../customer-display.ts';
import type { Shop } from '../live.ts';
import { noteSale } from '../lock/activity.ts';
import { saleTime } from '../offline/last-contact.ts';
import { isOutOfReach } from '../offline/reach.ts';
import type { Payment } from '../outbox/entry.ts';
import { waitingOrder } from '../outbox/till-outbox.ts';
import { printOnceSold } from '../paper.ts';
import { texts } from '../texts.ts';
import { checkoutMachine } from './checkout-machine.ts';
import { keep, readKept } from './kept-cart.ts';
import type { Terms } from './ring-up.ts';
import { currentSeller } from './seller.ts';

const kept = readKept();

/** Outlives the screen, so that the cart is still there after a look at Orders. */
export const checkout = createActor(checkoutMachine, { input: kept });

let thanked = kept?.sold;

checkout.subscribe(({ context }) => {
  keep(context);
  const { sold } = context;
  if (!sold || sold === thanked) return;
  thanked = sold;
  noteSale();
  const { currency, total, payment, tokenLabel } = sold;
  showCustomer({ stage: 'sold', saleId: sold.orderId, currency, total, payment, tokenLabel });
});
checkout.start();

export function useCheckout<Value>(select: (snapshot: SnapshotFrom<typeof checkoutMachine>) => Value): Value {
  return useSelector(checkout, select);
}

export function editCart(edit: (cart: Cart) => Cart): void {
  const cart = edit(checkout.getSnapshot().context.cart);
  if (fitsOneOrder(cart)) checkout.send({ type: 'edit', cart });
  else toast.error(texts.cart.full);
}

/** Who is selling, where and when. Null once they have been signed out. */
export function termsNow(shop: Shop): Omit<Terms, 'payment'> | null {
  const seller = currentSeller();
  return seller && { shop, seller, letter: tillLetter(), ...saleTime() };
}

export function submitSale(shop: Shop, payment: Payment | null, serviceThousandths: number): void {
  const terms = termsNow(shop);
  if (!terms || !checkout.getSnapshot().matches('reviewing')) return;
  checkout.send({ type: 'submit', terms: { ...terms, payment, serviceThousandths } });
  // The hub draws this receipt. An order that waits has a slip instead.
  if (isOutOfReach()) return;
  const answered = waitFor(checkout, (snapshot) => !snapshot.matches('sending'));
  printOnceSold(
    answered.then(({ context: { sold } }) => (sold && !waitingOrder(sold.orderId) ? sold : null)),
    shop,
  );
}

/** No cart is being rung, no dialog is open, and no change is on show. */
export function isBetweenSales(): boolean {
  const { cart, sold } = checkout.getSnapshot().context;
  const inDialog = document.querySelector('[role$="dialog"]:not([aria-modal="false"], [data-lock])') !== null;
  return cart.lines.length === 0 && !sold?.payment?.change && !inDialog;
}
