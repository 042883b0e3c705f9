import * as z from 'zod';
import { create } from 'zustand';
import { stored } from '#kit/device/stored.ts';
import { LiveConnection } from '#kit/live/live-connection.ts';
import { IDLE_CART, type CartView } from '#shared/live/cart-view.ts';

// Time to count the change and read the token.
const THANKS_MS = 8000;

export const live = new LiveConnection({ view: 'customer' });

/** What the guest sees. */
export const useCart = create<CartView>(() => IDLE_CART);

// The hub repeats a till's last view at every connect, so this has to outlast a reload.
const thanked = stored('servery.customer.thanked', z.string(), 'sessionStorage');
let clearing: number | undefined;

function show(cart: CartView): void {
  clearTimeout(clearing);
  useCart.setState(cart, true);
  if (cart.stage !== 'sold') return;
  thanked.write(cart.saleId);
  clearing = window.setTimeout(() => show(IDLE_CART), THANKS_MS);
}

function isThanking(): boolean {
  return useCart.getState().stage === 'sold';
}

live.onNotice((notice) => {
  if (notice.type !== 'cart') return;
  const { cart } = notice;
  const isOver = cart.stage === 'idle' || (cart.stage === 'sold' && cart.saleId === thanked.read());
  // A till is ready for the next guest sooner than this one has read the token.
  if (!isOver) show(cart);
  else if (!isThanking()) show(IDLE_CART);
});

// A total that may have changed is worse than none. A finished sale stays true.
live.useConnection.subscribe(({ state }) => state !== 'live' && !isThanking() && show(IDLE_CART));
