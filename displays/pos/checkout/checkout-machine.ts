import { v7 as uuid } from 'uuid';
import { assign, fromPromise, setup } from 'xstate';
import * as z from 'zod';
import { cartSchema, EMPTY_CART, type Cart } from '../cart/cart.ts';
import {
  saleOf,
  saleSchema,
  sendSale,
  wasNeverStored,
  wasRefused,
  type Sale,
  type Sold,
  type Terms,
} from './send-sale.ts';

const RETRY_MS = 3000;

/** The part of checkout that outlives a reload. */
export const keptSchema = z.object({
  version: z.literal(1),
  orderId: z.string(),
  cart: cartSchema,
  /** Sent, and not yet answered. */
  sale: saleSchema.nullable(),
});

export type Kept = z.output<typeof keptSchema>;
export type Intent = 'send' | 'pay';

interface Checkout extends Omit<Kept, 'version'> {
  intent: Intent;
  /** Why the hub turned the last attempt down. */
  refusal: unknown;
  /** The last order, until the next one starts. */
  sold: Sold | null;
}

type CheckoutEvent =
  | { type: 'edit'; cart: Cart }
  | { type: 'review'; intent: Intent }
  | { type: 'submit'; terms: Terms }
  | { type: 'back' | 'retry' | 'giveUp' | 'dismiss' };

// An id names one cart exactly as it stands, and every edit takes a new one. A duplicated tab starts with a
// copy of both, and so can never send a different cart under the same id.
const holding = (cart: Cart): Omit<Checkout, 'intent'> => ({
  orderId: uuid(),
  cart,
  sale: null,
  refusal: null,
  sold: null,
});

function saleIn({ context }: { context: Checkout }): Sale {
  if (!context.sale) throw new Error('There is no sale to send.');
  return context.sale;
}

/**
 * From the first item to the hub's answer. Only `ringing` takes edits: the hub answers a repeated id with the
 * order it already has, so a cart whose fate is unknown must be sent again unchanged.
 */
export const checkoutMachine = setup({
  types: { input: {} as Kept | null, context: {} as Checkout, events: {} as CheckoutEvent },
  actors: { sendSale: fromPromise<Sold, Sale>(({ input }) => sendSale(input)) },
  actions: {
    sold: assign((_, sold: Sold) => ({ ...holding(EMPTY_CART), sold })),
    refused: assign((_, { error }: { error: unknown }) => ({ sale: null, refusal: error })),
  },
}).createMachine({
  id: 'checkout',
  context: ({ input }) => ({
    ...holding(EMPTY_CART),
    ...input,
    intent: input?.sale?.payment ? 'pay' : 'send',
  }),
  initial: 'ringing',
  states: {
    ringing: {
      always: { guard: ({ context }) => context.sale !== null, target: 'unconfirmed.retrying' },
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
            sale: saleOf(context.orderId, context.cart, event.terms),
            refusal: null,
          })),
        },
      },
    },
    sending: {
      invoke: {
        src: 'sendSale',
        input: saleIn,
        onDone: { target: 'ringing', actions: { type: 'sold', params: ({ event }) => event.output } },
        onError: [
          {
            guard: ({ event }) => wasRefused(event.error),
            target: 'reviewing',
            actions: { type: 'refused', params: ({ event }) => event },
          },
          { target: 'unconfirmed' },
        ],
      },
    },
    unconfirmed: {
      initial: 'waiting',
      on: { giveUp: { target: 'ringing', actions: assign(() => holding(EMPTY_CART)) } },
      states: {
        waiting: { after: { [RETRY_MS]: 'retrying' }, on: { retry: 'retrying' } },
        retrying: {
          invoke: {
            src: 'sendSale',
            input: saleIn,
            onDone: {
              target: '#checkout.ringing',
              actions: { type: 'sold', params: ({ event }) => event.output },
            },
            onError: [
              {
                guard: ({ event }) => wasNeverStored(event.error),
                target: '#checkout.reviewing',
                actions: { type: 'refused', params: ({ event }) => event },
              },
              { target: 'waiting' },
            ],
          },
        },
      },
    },
  },
});
