import { v7 as uuid } from 'uuid';
import { assign, fromPromise, setup } from 'xstate';
import { EMPTY_CART, type Cart } from '../cart/cart.ts';
import { isUnproven } from '../lock/lock-state.ts';
import { useLock } from '../lock/lock-store.ts';
import { isOutOfReach } from '../offline/reach.ts';
import type { Entry } from '../outbox/entry.ts';
import { deliverWaiting, outbox } from '../outbox/till-outbox.ts';
import { ringUp, soldAs, type Sold, type Terms } from './ring-up.ts';

export type Intent = 'send' | 'pay';

/** The part of checkout that outlives a reload. */
export interface Kept {
  orderId: string;
  cart: Cart;
  /** On its way into the outbox, and with no token yet. */
  selling: Entry | null;
  /** The last order, until the next one starts. */
  sold: Sold | null;
}

interface Checkout extends Kept {
  intent: Intent;
  /** Why the last attempt made no sale. */
  refusal: unknown;
}

type CheckoutEvent =
  | { type: 'edit'; cart: Cart }
  | { type: 'review'; intent: Intent }
  | { type: 'submit'; terms: Terms }
  | { type: 'back' | 'dismiss' };

// An id names one cart exactly as it stands, and every edit takes a new one. A duplicated tab starts with a
// copy of both, and so can never send a different cart under the same id.
const holding = (cart: Cart): Omit<Checkout, 'intent'> => ({
  orderId: uuid(),
  cart,
  selling: null,
  refusal: null,
  sold: null,
});

const sell = fromPromise<Sold, Entry | null>(async ({ input: entry }) => {
  if (!entry) throw new Error('There is no sale to send.');
  // Only the way of waiting orders lets a sale name a seller whose PIN the hub has not seen.
  const placed = await outbox.sell(entry, isOutOfReach() || isUnproven(useLock.getState()));
  deliverWaiting();
  return soldAs(entry, placed);
});

/** From the first item to the guest's token, be it the hub's or the till's own. Only `ringing` takes edits. */
export const checkoutMachine = setup({
  types: { input: {} as Kept | null, context: {} as Checkout, events: {} as CheckoutEvent },
  actors: { sell },
}).createMachine({
  id: 'checkout',
  context: ({ input }) => ({
    ...holding(EMPTY_CART),
    ...input,
    intent: input?.selling?.sale.payment ? 'pay' : 'send',
  }),
  initial: 'ringing',
  states: {
    ringing: {
      always: { guard: ({ context }) => context.selling !== null, target: 'sending' },
      on: {
        edit: { actions: assign(({ event }) => holding(event.cart)) },
        dismiss: { actions: assign({ sold: null }) },
        review: {
          target: 'reviewing',
          actions: assign(({ event }) => ({ intent: event.intent, refusal: null })),
        },
      },
    },
    reviewing: {
      on: {
        back: 'ringing',
        submit: {
          target: 'sending',
          actions: assign(({ context, event }) => ({
            selling: ringUp(context.orderId, context.cart, event.terms),
            refusal: null,
          })),
        },
      },
    },
    sending: {
      invoke: {
        src: 'sell',
        input: ({ context }) => context.selling,
        onDone: {
          target: 'ringing',
          actions: assign(({ event }) => ({ ...holding(EMPTY_CART), sold: event.output })),
        },
        onError: {
          target: 'reviewing',
          actions: assign(({ event }) => ({ selling: null, refusal: event.error })),
        },
      },
    },
  },
});
