import { useSelector } from '@xstate/react';
import { toast } from 'react-hot-toast';
import { createActor, waitFor, type SnapshotFrom } from 'xstate';
import { fitsOneOrder, type Cart } from '../cart/cart.ts';
import { showCustomer } from '../customer-display.ts';
import { live, type Settings } from '../live.ts';
import { printOnceSold } from '../paper.ts';
import { texts } from '../texts.ts';
import { checkoutMachine } from './checkout-machine.ts';
import { keep, readKept } from './kept-cart.ts';
import type { Sold, Terms } from './send-sale.ts';

/** Outlives the screen, so that an unconfirmed order goes on being sent while the cashier looks at Orders. */
export const checkout = createActor(checkoutMachine, { input: readKept() });

let thanked: Sold | null = null;

checkout.subscribe(({ context: { orderId, cart, sale, sold } }) => {
  keep({ version: 1, orderId, cart, sale });
  if (!sold || sold === thanked) return;
  thanked = sold;
  const { currency, total, payment, tokenLabel } = sold;
  showCustomer({ stage: 'sold', saleId: sold.orderId, currency, total, payment, tokenLabel });
});
checkout.start();
live.onLive(() => checkout.send({ type: 'retry' }));

export function useCheckout<Value>(select: (snapshot: SnapshotFrom<typeof checkoutMachine>) => Value): Value {
  return useSelector(checkout, select);
}

export function editCart(edit: (cart: Cart) => Cart): void {
  const cart = edit(checkout.getSnapshot().context.cart);
  if (fitsOneOrder(cart)) checkout.send({ type: 'edit', cart });
  else toast.error(texts.cart.full);
}

export function submitSale(terms: Terms, settings: Settings): void {
  if (!checkout.getSnapshot().matches('reviewing')) return;
  checkout.send({ type: 'submit', terms });
  const answered = waitFor(checkout, (snapshot) => !snapshot.matches('sending'));
  printOnceSold(
    answered.then(({ context }) => context.sold),
    settings,
  );
}
