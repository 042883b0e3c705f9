import type { Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Biller } from './biller.ts';
import { endSubscription } from './end-subscription.ts';
import { reconcile } from './reconcile.ts';
import { currentOf, isOver } from './standing.ts';

/** The id is only looked for among the restaurant's own, and never sent to Stripe. */
export async function cancel(biller: Biller, tenantId: string, id: string): Promise<Done> {
  const subscriptions = await reconcile(biller, tenantId);
  if (!subscriptions.some((each) => each.id === id))
    throw new Refusal(404, 'This restaurant has no such subscription.');
  if (currentOf(subscriptions)?.id !== id)
    throw new Refusal(409, 'A newer subscription has replaced that one. Reload the page to see it.');

  for (const each of subscriptions) if (!isOver(each)) await endSubscription(biller, each.id);
  await reconcile(biller, tenantId);
  return { message: 'Subscription cancelled. You will not be charged again.' };
}
