import type Stripe from 'stripe';
import type { BillingRow } from '#core/db/tables.ts';
import { BILLING_ID, billingOf, type Biller } from './biller.ts';
import { endSurplus } from './end-subscription.ts';
import {
  currentOf,
  findingOf,
  graceEndOf,
  isFailing,
  NEVER_SUBSCRIBED,
  newestFirst,
  surplusOf,
  whenToAskAgain,
  type Finding,
} from './standing.ts';

/** The metadata key that marks a customer or a subscription as a restaurant's. */
export const RESTAURANT_KEY = 'servery_restaurant';

const PAGE = 100;

/** Newest first. The operator may sell the same customer other things, or grant the plan by hand. */
async function subscriptionsOf(
  { stripe, planKey }: Biller,
  customer: string,
): Promise<Stripe.Subscription[]> {
  const ours: Stripe.Subscription[] = [];
  for await (const each of stripe.subscriptions.list({ customer, status: 'all', limit: PAGE })) {
    if (each.metadata[RESTAURANT_KEY] || each.items.data.some(({ price }) => price.lookup_key === planKey))
      ours.push(each);
  }
  return newestFirst(ours);
}

async function findingAbout(
  { stripe }: Biller,
  current: Stripe.Subscription | undefined,
  now: number,
): Promise<Finding> {
  if (!current) return NEVER_SUBSCRIBED;
  if (!isFailing(current)) return findingOf(current, null, now);
  const invoices = await stripe.invoices.list({ subscription: current.id, limit: PAGE });
  return findingOf(current, graceEndOf(invoices.data, now), now);
}

/** Until it is answered the question stays due, so the chore takes up one that fails. */
function numberQuestion({ database }: Biller, tenantId: string): Promise<BillingRow | undefined> {
  return database.write(tenantId, async (db) => {
    const row = await billingOf(db);
    if (row) await db.update('billing', BILLING_ID, { asked: row.asked + 1, askAgainAt: db.now });
    return billingOf(db);
  });
}

/**
 * Asks Stripe how a restaurant stands, and records it. Nothing else sets a standing, and it takes nothing from
 * whatever prompted it, so a prompt may come twice, late or out of order. Resolves to the subscriptions found.
 */
export async function reconcile(biller: Biller, tenantId: string): Promise<Stripe.Subscription[]> {
  const question = await numberQuestion(biller, tenantId);
  if (!question) return [];
  const askedAt = biller.database.clock();
  const subscriptions = await subscriptionsOf(biller, question.customerId);
  const finding = await findingAbout(biller, currentOf(subscriptions), askedAt);
  const surplus = surplusOf(subscriptions);

  await biller.database.write(tenantId, async (db) => {
    const { asked, answered, checkout } = await db.get('billing', BILLING_ID);
    if (answered > question.asked) return;
    const isSettled = asked === question.asked && surplus.length === 0;
    await db.update('billing', BILLING_ID, {
      ...finding,
      answered: question.asked,
      askAgainAt: isSettled ? whenToAskAgain(finding, checkout, askedAt) : db.now,
    });
  });
  for (const subscription of surplus) await endSurplus(biller, tenantId, subscription);
  return subscriptions;
}

/** For webhooks that never come, and grace that runs out. */
export function dueToBeReconciled({ database }: Biller): Promise<{ id: string }[]> {
  return database.acrossRestaurants
    .selectFrom('billing')
    .select('tenantId as id')
    .where('askAgainAt', '<=', database.clock())
    .orderBy('askAgainAt')
    .execute();
}
