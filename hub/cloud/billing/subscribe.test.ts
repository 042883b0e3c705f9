import { describe, expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { OWNER, Owner } from '#tests/support/owner.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';
import { DAY_MS, PLAN_KEY } from '#tests/support/stripe/account.ts';
import { openBilledRestaurant, startBilledCloud } from '#tests/support/stripe/billed-cloud.ts';

const DETAILS = '/auth/subscription-details';
const SUBSCRIBE = '/auth/stripe-product-lookup';
const CANCEL = '/auth/cancel-subscription';

describe('subscribing', () => {
  test('an owner buys the plan on sale, whichever id is sent, and the same session is then let in', async () => {
    const cloud = await startBilledCloud();
    const owner = await cloud.register();
    cloud.stripe.addPrice('staff_discount', 1);
    expect(await owner.get(DETAILS)).toMatchObject({
      subscription_id: null,
      is_active: false,
      standing: 'none',
    });

    const { url } = await owner.post(SUBSCRIBE, { id: 'staff_discount' });
    expect(cloud.stripe.sessions).toMatchObject([
      { success_url: `${cloud.url}/success`, cancel_url: `${cloud.url}/cancelled-payment` },
    ]);
    expect(await owner.post('/billing/check')).toMatchObject({ is_active: false });
    await cloud.stripe.pay(url);

    const [{ id, items }] = cloud.stripe.subscriptions;
    expect(items.data[0].price.lookup_key).toBe(PLAN_KEY);
    expect(await owner.get(DETAILS)).toMatchObject({
      subscription_id: id,
      is_active: true,
      subscription_end: new Date(items.data[0].current_period_end * 1000).toISOString(),
      renews: true,
      owner: { username: OWNER.username, is_you: true },
    });
    expect(await owner.get('/menu-items')).toEqual([]);
    await expect(owner.post(SUBSCRIBE)).rejects.toThrow('409: This restaurant already has a subscription.');
  });

  test('clicks in several tabs, on two nodes, all lead to one Checkout page', async () => {
    const cloud = await startBilledCloud();
    const other = await startCloud({ openEngine: cloud.openEngine, stripe: cloud.stripe.settings });
    const owner = await cloud.register();
    const otherTab = Object.assign(new Owner(other.url), { cookie: owner.cookie });

    const delayed = cloud.stripe.delayNext('POST /v1/checkout/sessions');
    const slow = Promise.all([owner.post(SUBSCRIBE), owner.post(SUBSCRIBE)]);
    const letGo = await delayed;
    const quick = await otherTab.post(SUBSCRIBE);
    letGo();
    expect(await slow).toEqual([quick, quick]);
  });

  test('an owner who has paid cannot pay again while the webhook is on its way', async () => {
    const cloud = await startBilledCloud();
    const owner = await cloud.register();
    cloud.stripe.holdsEvents = true;
    await cloud.subscribe(owner);

    await expect(owner.post(SUBSCRIBE)).rejects.toThrow('409');
    expect(await owner.get(DETAILS)).toMatchObject({ is_active: true });
  });

  test('an expired Checkout page, and a customer that the operator deleted, are replaced', async () => {
    const cloud = await startBilledCloud();
    const owner = await cloud.register();
    const first = await owner.post(SUBSCRIBE);
    cloud.passTime(DAY_MS);
    expect(await owner.post(SUBSCRIBE)).not.toEqual(first);

    cloud.stripe.customers[0].deleted = true;
    expect((await cloud.subscribe(owner)).customer).toBe(cloud.stripe.customers[1].id);
    expect(await owner.get(DETAILS)).toMatchObject({ is_active: true });
  });

  test('with Stripe down, or no price on sale, the owner is told to try later, and later it works', async () => {
    const cloud = await startBilledCloud({ logger: false });
    const owner = await cloud.register();
    cloud.stripe.isDown = true;
    await expect(owner.post(SUBSCRIBE)).rejects.toThrow("503: Can't retrieve the product subscription");
    cloud.stripe.isDown = false;
    cloud.stripe.prices[0].active = false;
    await expect(owner.post(SUBSCRIBE)).rejects.toThrow("503: Can't retrieve the product subscription");
    cloud.stripe.prices[0].active = true;
    expect(await cloud.subscribe(owner)).toMatchObject({ status: 'active' });
  });
});

describe('two subscriptions', () => {
  test('the older is refunded once and cancelled, and the owner is told', async () => {
    const { cloud, stripe, owner, subscription } = await openBilledRestaurant();
    cloud.passTime(60_000);
    const second = stripe.startSubscription(subscription.customer);
    await Promise.all(stripe.events.map((event) => stripe.deliver(event)));

    expect([subscription.status, second.status]).toEqual(['canceled', 'active']);
    expect(stripe.refunds).toMatchObject([{ payment_intent: stripe.payments[0].payment.payment_intent }]);
    expect(await owner.get(DETAILS)).toMatchObject({
      subscription_id: second.id,
      is_active: true,
      doubled: { refunded: true },
    });
  });

  test('where the key may not refund, the charging still stops and the owner is told that money is owed', async () => {
    const { cloud, stripe, owner, subscription } = await openBilledRestaurant({ logger: false });
    stripe.forbidden.add('POST /v1/refunds');
    cloud.passTime(60_000);
    stripe.startSubscription(subscription.customer);
    await stripe.sendEvents();

    expect(subscription.status).toBe('canceled');
    expect(await owner.get(DETAILS)).toMatchObject({ is_active: true, doubled: { refunded: false } });
  });

  test('something else that the operator sells the same customer is left alone, and opens nothing', async () => {
    const { cloud, stripe, owner, subscription } = await openBilledRestaurant();
    const rental = stripe.startSubscription(subscription.customer, stripe.addPrice('printer_rental', 900));
    await stripe.sendEvents();
    await owner.post(CANCEL, { id: subscription.id });
    await cloud.chores.runAll();

    expect([rental.status, stripe.refunds]).toEqual(['active', []]);
    expect(await owner.get(DETAILS)).toMatchObject({ is_active: false });
  });
});

describe('cancelling', () => {
  test('access ends at once, with no webhook, and a second click does no harm', async () => {
    const { stripe, owner, subscription } = await openBilledRestaurant();
    stripe.holdsEvents = true;
    await Promise.all([1, 2].map(() => owner.post(CANCEL, { id: subscription.id })));

    expect(subscription.status).toBe('canceled');
    expect(await owner.get(DETAILS)).toMatchObject({ is_active: false, standing: 'ended', renews: false });
    await expect(owner.get('/menu-items')).rejects.toThrow('403');
  });

  test("nobody cancels another restaurant's subscription, nor a new one from an old tab", async () => {
    const { cloud, owner, subscription } = await openBilledRestaurant();
    const rival = await cloud.register({ ...OWNER, username: 'rival@example.com' });
    await expect(rival.post(CANCEL, { id: subscription.id })).rejects.toThrow('404');
    expect(await rival.post('/billing/check')).toMatchObject({ subscription_id: null, is_active: false });
    const own = await cloud.subscribe(rival);
    await expect(rival.post(CANCEL, { id: subscription.id })).rejects.toThrow('404');
    await expect(rival.post(CANCEL)).rejects.toThrow('400');
    expect([subscription.status, own.status]).toEqual(['active', 'active']);

    await cloud.lapse(owner);
    const next = await cloud.subscribe(owner);
    await expect(owner.post(CANCEL, { id: subscription.id })).rejects.toThrow('409');
    expect(next.status).toBe('active');
  });

  test('another admin sees the subscription and whose it is, and can do nothing to it', async () => {
    const { cloud, owner, subscription } = await openBilledRestaurant();
    const admin = await owner.addStaff([]);
    expect(await admin.get(DETAILS)).toMatchObject({ is_active: true, subscription_id: null, owner: null });
    const { user } = await admin.post('/auth/refresh-token');
    await cloud.database.write(user.tenant_id, (db) => db.update('users', user.user_id, { role: 'admin' }));

    expect((await admin.get(DETAILS)).owner).toMatchObject({ username: OWNER.username, is_you: false });
    for (const path of [SUBSCRIBE, CANCEL, '/billing/check', '/billing/portal', '/billing/open-invoice'])
      await expect(admin.post(path, { id: subscription.id })).rejects.toThrow('403: Only the owner');
  });

  test("one that is set to end in Stripe's portal stays open until then", async () => {
    const { stripe, owner, subscription } = await openBilledRestaurant();
    expect((await owner.post('/billing/portal')).url).toBe(`${stripe.url}/portal/${subscription.customer}`);
    stripe.update(subscription, { cancel_at: subscription.items.data[0].current_period_end });
    await stripe.sendEvents();
    expect(await owner.get(DETAILS)).toMatchObject({ is_active: true, renews: false });
  });
});

describe('the price', () => {
  test('anyone can read it, Stripe is seldom asked, and the last answer stands while it is down', async () => {
    const cloud = await startBilledCloud();
    const { stripe, url } = cloud;
    const read = () => new Client(url).get('/billing/plan');
    stripe.isDown = true;
    expect(await read()).toMatchObject({ id: PLAN_KEY, amount: 5, currency: 'USD', interval: 'month' });

    stripe.isDown = false;
    Object.assign(stripe.prices[0], { unit_amount: 1250, currency: 'eur' });
    cloud.passTime(60_000);
    expect(await Promise.all([read(), read()])).toMatchObject([{ amount: 12.5 }, { currency: 'EUR' }]);
    await read();
    expect(stripe.calls).toHaveLength(2);

    stripe.isDown = true;
    cloud.passTime(DAY_MS);
    expect(await read()).toMatchObject({ amount: 12.5 });
  });
});

test('a hub, and a cloud with no Stripe keys, are open and say that no subscription is needed', async () => {
  const inCloud = await (await startCloud()).register();
  for (const owner of [inCloud, (await openRestaurant()).owner]) {
    expect(await owner.get(DETAILS)).toMatchObject({
      subscription_id: null,
      is_active: true,
      standing: 'unbilled',
    });
    expect(await owner.get('/menu-items')).toEqual([]);
  }
  await expect(inCloud.post(SUBSCRIBE)).rejects.toThrow('404: Billing is off');
});
