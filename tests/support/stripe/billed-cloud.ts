import { onTestFinished } from 'vitest';
import type { Client } from '../client.ts';
import { startCloud } from '../cloud.ts';
import { byId } from './api.ts';
import { StripeStandIn } from './stand-in.ts';

/** A cloud that charges, through a stand-in for Stripe that shares its clock. A new restaurant starts out closed. */
export async function startBilledCloud(given: Parameters<typeof startCloud>[0] = {}) {
  const stripe = await new StripeStandIn().start();
  const cloud = await startCloud({ ...given, stripe: stripe.settings });
  onTestFinished(() => stripe.stop());
  stripe.cloudUrl = cloud.url;
  stripe.clock = () => cloud.database.clock();

  return Object.assign(cloud, {
    stripe,
    /** Pays at Checkout. Resolves, once the cloud has had the events, to Stripe's record of the subscription. */
    async subscribe(owner: Client) {
      const { url } = await owner.post('/auth/stripe-product-lookup', { id: stripe.settings.planKey });
      await stripe.pay(url);
      return byId(stripe.subscriptions, byId(stripe.sessions, url.split('/').at(-1)).subscription);
    },
    /** Ends the subscription at Stripe, and tells the cloud. */
    async lapse(owner: Client) {
      const { subscription_id } = await owner.get('/auth/subscription-details');
      stripe.cancel(byId(stripe.subscriptions, subscription_id));
      await stripe.sendEvents();
    },
  });
}

/** The same, with one restaurant that has subscribed. */
export async function openBilledRestaurant(given?: Parameters<typeof startCloud>[0]) {
  const cloud = await startBilledCloud(given);
  const owner = await cloud.register();
  return { cloud, stripe: cloud.stripe, owner, subscription: await cloud.subscribe(owner) };
}
