import * as z from 'zod';
import { LIMITS, money, totalsShape } from '#shared/api/fields.ts';

const cartLine = z.object({
  /** Steady while the line is in the cart. */
  key: z.string(),
  title: z.string(),
  /** The variant and the add-ons. */
  details: z.array(z.string()),
  image: z.string().nullable(),
  quantity: z.number(),
  amount: money,
  /** Another share of the bill has the rest of it. */
  shared: z.boolean().optional(),
});

const bill = {
  currency: z.string(),
  lines: z.array(cartLine).max(LIMITS.orderLines),
  /** Of what is left to pay. */
  ...totalsShape,
  /** Both are already inside the subtotal. */
  discount: money.optional(),
  service: money.optional(),
  /** Set once part of it has been paid. */
  whole: z.object({ ...totalsShape, paid: money }).optional(),
};

/** All that a till tells its customer display. It has no place for a phone number. */
export const cartView = z.discriminatedUnion('stage', [
  z.object({ stage: z.literal('idle') }),
  z.object({ stage: z.literal('ringing'), ...bill }),
  z.object({
    stage: z.literal('paying'),
    ...bill,
    tendered: money.nullable(),
    change: money.nullable(),
    /** Which share of a split bill it is. */
    share: z.string().optional(),
    tip: money.optional(),
    rounding: money.optional(),
    /** What is being taken now, with both of those. */
    taking: money.optional(),
  }),
  z.object({
    stage: z.literal('sold'),
    /** Tells one sale from the next, so that each is thanked once. */
    saleId: z.string(),
    currency: z.string(),
    total: money,
    /** Null for an order sent unpaid. */
    payment: z.object({ tendered: money, change: money }).nullable(),
    /** Null when a table pays at the end. */
    tokenLabel: z.string().nullable(),
  }),
]);

export type CartView = z.output<typeof cartView>;

export const IDLE_CART: CartView = { stage: 'idle' };
