import { describe, expect, test } from 'vitest';
import type { Client } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { OWNER } from '#tests/support/owner.ts';
import { DAY_MS } from '#tests/support/stripe/account.ts';
import { openBilledRestaurant, startBilledCloud } from '#tests/support/stripe/billed-cloud.ts';

const details = (owner: Client) => owner.get('/auth/subscription-details');
const standing = async (owner: Client) => (await details(owner)).standing;

describe('webhooks', () => {
  test('one that is unsigned, signed with another secret, or signed long ago is refused', async () => {
    const { stripe, owner, subscription } = await openBilledRestaurant();
    stripe.cancel(subscription);
    const event = stripe.events.at(-1);

    expect((await owner.try('POST', '/billing/webhook', event)).status).toBe(400);
    expect((await owner.try('POST', '/billing/webhook')).status).toBe(400);
    expect(await stripe.deliver(event, { secret: 'whsec_other' })).toBe(400);
    expect(await stripe.deliver(event, { signedAt: Date.now() - 400_000 })).toBe(400);
    expect(await standing(owner)).toBe('active');
    expect(await stripe.deliver(event)).toBe(200);
    expect(await standing(owner)).toBe('ended');
  });

  test('one about a stranger is accepted, and one that names another restaurant gives it nothing', async () => {
    const { cloud, stripe } = await openBilledRestaurant();
    const rival = await cloud.register({ ...OWNER, username: 'rival@example.com' });
    const { user } = await rival.post('/auth/refresh-token');
    stripe.startSubscription('cus_stranger', undefined, { servery_restaurant: user.tenant_id });

    expect(await stripe.deliver(stripe.events.at(-1))).toBe(200);
    expect(await stripe.deliver({ type: 'balance.available', data: { object: {} } })).toBe(200);
    expect(await standing(rival)).toBe('none');
  });

  test('repeated, late and backwards, and about an older subscription, they change nothing', async () => {
    const { cloud, stripe, owner, subscription } = await openBilledRestaurant();
    async function expectReplayToLeave(expected: object) {
      for (const event of stripe.events.toReversed()) {
        expect(await stripe.deliver(event)).toBe(200);
        expect(await details(owner)).toMatchObject(expected);
      }
    }
    await cloud.lapse(owner);
    await expectReplayToLeave({ subscription_id: subscription.id, is_active: false });
    const { id } = await cloud.subscribe(owner);
    await expectReplayToLeave({ subscription_id: id, is_active: true });
    expect(stripe.refunds).toEqual([]);
  });

  test('a slow answer to one node does not undo what another has since heard', async () => {
    const { cloud, stripe, owner, subscription } = await openBilledRestaurant();
    const other = await startCloud({ openEngine: cloud.openEngine, stripe: stripe.settings });
    const delayed = stripe.delayNext('GET /v1/subscriptions');
    const slow = stripe.deliver(stripe.events[0]);
    const letGo = await delayed;

    stripe.cancel(subscription);
    await stripe.deliver(stripe.events.at(-1), { to: other.url });
    letGo();
    expect(await slow).toBe(200);
    expect(await standing(owner)).toBe('ended');
  });

  test('while Stripe cannot be asked they are answered with 503, and the chore catches up', async () => {
    const { cloud, stripe, owner, subscription } = await openBilledRestaurant();
    stripe.cancel(subscription);
    stripe.isDown = true;
    expect(await stripe.deliver(stripe.events.at(-1))).toBe(503);
    expect(await standing(owner)).toBe('active');

    stripe.isDown = false;
    await cloud.chores.runAll();
    expect(await standing(owner)).toBe('ended');
  });
});

describe('with no webhooks at all', () => {
  test('the page after Checkout finds a payment, and asks Stripe no more than every two seconds', async () => {
    const cloud = await startBilledCloud();
    const owner = await cloud.register();
    cloud.stripe.holdsEvents = true;
    await cloud.subscribe(owner);
    expect(await owner.post('/billing/check')).toMatchObject({ is_active: true });

    const calls = cloud.stripe.calls.length;
    // However slow this machine is, no time has passed.
    cloud.passTime(-60_000);
    await owner.post('/billing/check');
    expect(cloud.stripe.calls).toHaveLength(calls);
  });

  test('the chore finds a payment, a renewal and an ending, and rests in between', async () => {
    const cloud = await startBilledCloud();
    const { stripe } = cloud;
    const owner = await cloud.register();
    stripe.holdsEvents = true;
    const subscription = await cloud.subscribe(owner);
    await cloud.chores.runAll();
    const first = await details(owner);
    expect(first.is_active).toBe(true);
    const calls = stripe.calls.length;
    await cloud.chores.runAll();
    expect(stripe.calls).toHaveLength(calls);

    cloud.passTime(30 * DAY_MS);
    stripe.renew(subscription, 'pays');
    await cloud.chores.runAll();
    const renewed = await details(owner);
    expect(Date.parse(renewed.subscription_end) - Date.parse(first.subscription_end)).toBe(30 * DAY_MS);

    stripe.cancel(subscription);
    cloud.passTime(DAY_MS);
    await cloud.chores.runAll();
    expect(await standing(owner)).toBe('ended');
  });

  test('a paying restaurant stays open past its renewal for as long as Stripe is down', async () => {
    const { cloud, stripe, owner } = await openBilledRestaurant({ logger: false });
    stripe.isDown = true;
    cloud.passTime(90 * DAY_MS);
    await cloud.chores.runAll();
    expect(await owner.get('/menu-items')).toEqual([]);
  });
});

describe('a failed renewal', () => {
  test('leaves seven days from the first failure, then closes the cloud until the invoice is paid', async () => {
    const { cloud, stripe, owner, subscription } = await openBilledRestaurant();
    cloud.passTime(30 * DAY_MS);
    stripe.renew(subscription, 'fails');
    const grace = {
      is_active: true,
      standing: 'grace',
      grace_ends_at: new Date(stripe.invoices[1].created * 1000 + 7 * DAY_MS).toISOString(),
    };
    for (const days of [1, 2, 3]) {
      cloud.passTime(days * DAY_MS);
      stripe.failToCharge(subscription);
      await stripe.sendEvents();
      expect(await details(owner)).toMatchObject(grace);
    }
    const socket = await owner.listen();

    cloud.passTime(DAY_MS);
    await cloud.chores.runAll();
    expect(await details(owner)).toMatchObject({ is_active: false, standing: 'overdue' });
    expect(await socket.closed).toBe(4403);
    await expect(owner.post('/auth/stripe-product-lookup')).rejects.toThrow(
      '409: The subscription has an unpaid',
    );

    cloud.passTime(23 * DAY_MS);
    stripe.renew(subscription, 'fails');
    await stripe.sendEvents();
    expect(await standing(owner)).toBe('overdue');

    await stripe.pay((await owner.post('/billing/open-invoice')).url);
    expect(await details(owner)).toMatchObject({ standing: 'active', grace_ends_at: null });
    await expect(owner.post('/billing/open-invoice')).rejects.toThrow('409');

    cloud.passTime(30 * DAY_MS);
    stripe.renew(subscription, 'fails');
    await stripe.sendEvents();
    expect(await standing(owner)).toBe('grace');
  });

  test('that was paid in time closes nothing, though the webhook was lost and Stripe is down', async () => {
    const { cloud, stripe, owner, subscription } = await openBilledRestaurant({ logger: false });
    stripe.renew(subscription, 'fails');
    await stripe.sendEvents();
    stripe.payInvoice(stripe.invoices[1]);
    stripe.isDown = true;
    cloud.passTime(8 * DAY_MS);
    await cloud.chores.runAll();
    expect(await owner.get('/menu-items')).toEqual([]);

    stripe.isDown = false;
    await cloud.chores.runAll();
    expect(await standing(owner)).toBe('active');
  });
});
