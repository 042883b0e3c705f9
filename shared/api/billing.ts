import * as z from 'zod';
import { done, endpoint, nothing } from './endpoint.ts';
import { instant, LIMITS, requiredText } from './fields.ts';
import { snakeCased } from './snake-cased.ts';

export const WEBHOOK_PATH = '/billing/webhook';

/**
 * - `none`: never subscribed.
 * - `active`: paid for, or on trial.
 * - `grace`: a renewal has failed, and there is still time to pay it.
 * - `overdue`: that time is up. Paying the invoice opens the restaurant again.
 * - `ended`: cancelled. It takes a new subscription.
 */
export const STANDINGS = ['none', 'active', 'grace', 'overdue', 'ended'] as const;
export type Standing = (typeof STANDINGS)[number];

const subscription = snakeCased({
  /** Told only to admins. */
  subscriptionId: z.string().nullable(),
  isActive: z.boolean(),
  /** When it renews, or else when it ends or ended. */
  subscriptionEnd: instant.nullable(),
  /** `unbilled` at a hub, and in a cloud that charges nobody. */
  standing: z.enum([...STANDINGS, 'unbilled']),
  renews: z.boolean(),
  graceEndsAt: instant.nullable(),
  /** Who may subscribe and cancel. Told only to admins. */
  owner: snakeCased({ name: z.string(), username: z.string(), isYou: z.boolean() }).nullable(),
  /** A second subscription was paid for lately, and has been cancelled. */
  doubled: z.object({ at: instant, refunded: z.boolean() }).nullable(),
});

export type Subscription = z.output<typeof subscription>;

export const UNBILLED: Subscription = {
  subscriptionId: null,
  isActive: true,
  subscriptionEnd: null,
  standing: 'unbilled',
  renews: false,
  graceEndsAt: null,
  owner: null,
  doubled: null,
};

const plan = snakeCased({
  /** The price's lookup key. Null where nobody is charged. */
  id: z.string().nullable(),
  amount: z.number(),
  currency: z.string(),
  /** day, week, month or year. */
  interval: z.string(),
  intervalCount: z.number(),
});

export type Plan = z.output<typeof plan>;

const pageAtStripe = z.object({ url: z.string() });

export const billingApi = {
  plan: endpoint({
    method: 'GET',
    path: '/billing/plan',
    summary: 'What a subscription costs',
    access: 'public',
    input: nothing,
    reply: plan,
  }),
  details: endpoint({
    method: 'GET',
    path: '/auth/subscription-details',
    summary: "The restaurant's subscription, as last heard from Stripe",
    access: 'signedIn',
    input: nothing,
    reply: subscription,
  }),
  check: endpoint({
    method: 'POST',
    path: '/billing/check',
    summary: 'Ask Stripe about the subscription now. For the owner alone',
    access: [],
    input: nothing,
    reply: subscription,
  }),
  subscribe: endpoint({
    method: 'POST',
    path: '/auth/stripe-product-lookup',
    summary: 'The Checkout page for the one plan on sale, whichever id is sent. For the owner alone',
    access: [],
    input: z.object({ id: z.string().nullish() }),
    reply: pageAtStripe,
  }),
  cancel: endpoint({
    method: 'POST',
    path: '/auth/cancel-subscription',
    summary: 'End the subscription at once. For the owner alone',
    access: [],
    input: z.object({ id: requiredText('The id', LIMITS.title, 'Please provide the subscription id!') }),
    reply: done,
  }),
  openInvoice: endpoint({
    method: 'POST',
    path: '/billing/open-invoice',
    summary: 'The page on which a failed renewal can be paid. For the owner alone',
    access: [],
    input: nothing,
    reply: pageAtStripe,
  }),
  portal: endpoint({
    method: 'POST',
    path: '/billing/portal',
    summary: "Stripe's page for changing the card and reading invoices. For the owner alone",
    access: [],
    input: nothing,
    reply: pageAtStripe,
  }),
};
