// What Stripe's records mean for a restaurant. Pure. Stripe counts time in seconds.

import type Stripe from 'stripe';
import type { BillingRow } from '#core/db/tables.ts';

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
const GRACE_MS = 7 * DAY_MS;

type AtStripe = Stripe.Subscription;

export type Finding = Pick<BillingRow, 'subscriptionId' | 'standing' | 'endsAt' | 'renews' | 'graceEndsAt'>;

export const NEVER_SUBSCRIBED: Finding = {
  subscriptionId: null,
  standing: 'none',
  endsAt: null,
  renews: false,
  graceEndsAt: null,
};

export const isPaid = ({ status }: AtStripe): boolean => status === 'active' || status === 'trialing';
export const isFailing = ({ status }: AtStripe): boolean => status === 'past_due' || status === 'unpaid';
export const isOver = ({ status }: AtStripe): boolean =>
  status === 'canceled' || status === 'incomplete_expired';
const hasStarted = ({ status }: AtStripe): boolean =>
  status !== 'incomplete' && status !== 'incomplete_expired';

/** It never looks at the clock: only an answer from Stripe closes a restaurant, so Stripe's silence cannot. */
export function isOpen(row: Pick<BillingRow, 'standing'> | undefined): boolean {
  return row?.standing === 'active' || row?.standing === 'grace';
}

/** Ties are broken by id, so that every node agrees. */
export function newestFirst(subscriptions: readonly AtStripe[]): AtStripe[] {
  return subscriptions.toSorted((a, b) => b.created - a.created || (a.id < b.id ? 1 : -1));
}

/** The one that counts, of a list that has the newest first. */
export function currentOf(subscriptions: readonly AtStripe[]): AtStripe | undefined {
  return subscriptions.find(isPaid) ?? subscriptions.find(isFailing) ?? subscriptions.find(hasStarted);
}

/** Those that a paid one has replaced. Only ever older ones, so two nodes cannot cancel one each and leave none. */
export function surplusOf(subscriptions: readonly AtStripe[]): AtStripe[] {
  const kept = subscriptions.findIndex(isPaid);
  return kept < 0 ? [] : subscriptions.slice(kept + 1).filter((each) => !isOver(each));
}

/** An invoice is first charged as it is finalised. Of those since the last paid one (newest first), the oldest counts. */
export function graceEndOf(invoices: readonly Stripe.Invoice[], now: number): number {
  const lastPaid = invoices.findIndex(({ status }) => status === 'paid');
  const failures = invoices
    .slice(0, lastPaid < 0 ? undefined : lastPaid)
    .filter(({ status }) => status !== 'void')
    .map(({ created, status_transitions }) => (status_transitions.finalized_at ?? created) * 1000);
  return Math.min(now, ...failures) + GRACE_MS;
}

/** `graceEndsAt` is null unless it is failing. */
export function findingOf(current: AtStripe, graceEndsAt: number | null, now: number): Finding {
  const periodEnd = current.items.data[0]?.current_period_end;
  const end = current.ended_at ?? current.cancel_at ?? periodEnd;
  const found = { subscriptionId: current.id, endsAt: end ? end * 1000 : null, graceEndsAt };
  const renews = current.cancel_at === null && !current.cancel_at_period_end;
  if (isPaid(current)) return { ...found, renews, standing: 'active' };
  if (graceEndsAt === null) return { ...found, renews: false, standing: 'ended' };
  return { ...found, renews, standing: now < graceEndsAt ? 'grace' : 'overdue' };
}

export function whenToAskAgain(
  { standing, endsAt, graceEndsAt }: Finding,
  checkout: BillingRow['checkout'],
  now: number,
): number | null {
  // Daily as well: Stripe starts the new period first, and only later finds that the card fails.
  if (standing === 'active') return Math.min(endsAt ?? Infinity, now + DAY_MS);
  if (standing === 'grace') return Math.min(graceEndsAt ?? Infinity, now + HOUR_MS);
  if (standing === 'overdue') return now + HOUR_MS;
  return checkout && now < checkout.expiresAt ? now : null;
}
