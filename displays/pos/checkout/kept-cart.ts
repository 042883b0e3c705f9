import * as z from 'zod';
import { stored } from '#kit/device/stored.ts';
import { cartSchema } from '../cart/cart.ts';
import { entrySchema } from '../outbox/entry.ts';
import type { Kept } from './checkout-machine.ts';
import { soldSchema } from './ring-up.ts';
import { setAsideUnanswered } from './unanswered.ts';

// Each tab rings a cart of its own.
const inThisTab = stored(
  'servery.cart',
  z.object({
    version: z.literal(1),
    orderId: z.string(),
    cart: cartSchema,
    selling: z.unknown().optional(),
    sold: soldSchema.nullish(),
    /** Written by releases that had no outbox. */
    sale: z.unknown().optional(),
  }),
  'sessionStorage',
);

export function readKept(): Kept | null {
  const own = inThisTab.read();
  if (!own || (own.sale && setAsideUnanswered(own.sale))) return null;
  const { orderId, cart, selling, sold } = own;
  return { orderId, cart, selling: entrySchema.safeParse(selling).data ?? null, sold: sold ?? null };
}

export function keep({ orderId, cart, selling, sold }: Kept): void {
  inThisTab.write({ version: 1, orderId, cart, selling, sold });
}
