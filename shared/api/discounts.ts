import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { fitsDecimals } from '#shared/money/money.ts';
import { RATE_DECIMALS } from '#shared/money/pricing.ts';
import { done, endpoint } from './endpoint.ts';
import { id, LIMITS, money, requiredText } from './fields.ts';
import { orderIds } from './orders.ts';
import { quantity } from './pos.ts';
import { tillId } from './printing.ts';

const access = SCREEN_SCOPES.orders;

const GIVE_REASON = 'Give a reason.';
export const reason = requiredText('A reason', LIMITS.title, GIVE_REASON);

const BAD_AMOUNT = 'The amount must be a number above zero.';
export const amountOff = z.number(BAD_AMOUNT).positive(BAD_AMOUNT).max(1e12, 'That amount is too large.');

const BAD_PERCENT = `The percentage must be above 0 and at most 100, with at most ${RATE_DECIMALS} decimals.`;
export const percentOff = z
  .number(BAD_PERCENT)
  .positive(BAD_PERCENT)
  .max(100, BAD_PERCENT)
  .refine((percent) => fitsDecimals(percent, RATE_DECIMALS), BAD_PERCENT);

const CHOOSE_ITEMS = 'items must list at least one item.';
const target = z.object({
  orderIds: orderIds.optional().describe('Every item of the unpaid ones among these orders'),
  items: z
    .array(z.object({ id, quantity: quantity.nullish() }), CHOOSE_ITEMS)
    .min(1, CHOOSE_ITEMS)
    .max(LIMITS.orderLines)
    .optional(),
});

export type DiscountTarget = z.output<typeof target>;

const isOneOf = (...given: unknown[]): boolean => given.filter(Boolean).length === 1;
const oneTarget = target.refine(
  (asked) => isOneOf(asked.orderIds, asked.items),
  'Give either orderIds or items.',
);

const changed = done.extend({ amount: money });

export const discountsApi = {
  give: endpoint({
    method: 'POST',
    path: '/orders/discount',
    summary: 'Take a percentage or an amount off unpaid items or orders, or comp them. Needs a manager',
    access,
    input: oneTarget
      .safeExtend({
        percent: percentOff.optional(),
        amount: amountOff.optional().describe('At menu prices: added tax and service charge fall with it'),
        comp: z.boolean().optional(),
        reason,
      })
      .refine(
        ({ percent, amount, comp }) => isOneOf(percent, amount, comp),
        'Give one of percent, amount and comp.',
      ),
    reply: changed,
  }),
  remove: endpoint({
    method: 'POST',
    path: '/orders/remove-discount',
    summary: 'Remove every discount and comp from unpaid items or orders. Needs a manager',
    access,
    input: oneTarget,
    reply: changed,
  }),
  writeOff: endpoint({
    method: 'POST',
    path: '/orders/write-off',
    summary: 'Close the orders of a party that left without paying, with no invoice. Needs a manager',
    access,
    input: z.object({
      orderIds,
      reason,
      total: money.optional().describe('What the manager was shown. Refused if the bill now differs'),
      tillId,
    }),
    reply: changed,
  }),
};
