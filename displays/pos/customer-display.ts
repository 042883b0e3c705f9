import { useEffect } from 'react';
import * as z from 'zod';
import { create } from 'zustand';
import { call } from '#kit/api/call.ts';
import { userMay, useUser } from '#kit/api/session.ts';
import { stored } from '#kit/device/stored.ts';
import { storedTillId } from '#kit/device/till-id.ts';
import { screensApi, type Till } from '#shared/api/screens.ts';
import { IDLE_CART, type CartView } from '#shared/live/cart-view.ts';
import { live } from './live.ts';

// The 702nd till's, for one that lost the hub before it was given its own.
const SPARE_LETTER = 'ZZ';

const storedLetter = stored('servery.till-letter', z.string());
const useRegistered = create<Till | null>(() => null);

/** What this till's own tokens start with. */
export function tillLetter(): string {
  return useRegistered.getState()?.letter ?? storedLetter.read() ?? SPARE_LETTER;
}

let shown = IDLE_CART;
let registering: Promise<void> | null = null;

/** An empty cart leaves the last sale standing: the display clears that itself, once it has been read. */
export function showCustomer(cart: CartView): void {
  if (cart.stage === 'idle' && shown.stage === 'sold') return;
  shown = cart;
  live.send({ type: 'cart', cart });
}

function register(): void {
  registering ??= call(screensApi.registerTill, { id: storedTillId.read() }).then(
    (till) => {
      storedTillId.write(till.id);
      storedLetter.write(till.letter);
      useRegistered.setState(till, true);
      live.setTill(till.id);
    },
    // Selling goes on under the last letter. The next connection asks again.
    () => void (registering = null),
  );
}

/** Makes this device a till that a customer display can follow, if its user may sell. */
export function useTill(): Till | null {
  const maySell = userMay(useUser(), screensApi.registerTill.access);
  useEffect(() => {
    if (!maySell) return;
    register();
    return live.onLive(() => {
      register();
      live.send({ type: 'cart', cart: shown });
    });
  }, [maySell]);
  return useRegistered();
}
