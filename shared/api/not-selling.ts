import * as z from 'zod';

/** Left out where orders are taken. Screens then offer nothing that would change one. */
export const notSelling = z
  .enum(['hubIsLinked', 'replaced'])
  .optional()
  .describe('Why orders are read-only here: this cloud has a hub, or another hub has replaced this one');

export type NotSelling = NonNullable<z.output<typeof notSelling>>;
