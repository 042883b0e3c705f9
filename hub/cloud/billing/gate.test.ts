import { randomUUID } from 'node:crypto';
import { expect, inject, test } from 'vitest';
import { describedRoutes } from '#tests/api/described-routes.ts';
import { SIGNED_OUT, WHO_MAY_CALL, WHO_MAY_LISTEN } from '#tests/api/who-may-call.ts';
import { Client } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { OWNER, signIn } from '#tests/support/owner.ts';
import { openBilledRestaurant, startBilledCloud } from '#tests/support/stripe/billed-cloud.ts';

const STAY_OPEN =
  /^\w+ \/(auth\/|billing\/|hubs($|\/)|sync(\/link)?$|support$|screens\/init$|pos\/replay-order$|exports\/restaurant$)/;

test('with no subscription every route is closed but those for the account, the hubs, sales already made and the whole export', async () => {
  const owner = await (await startBilledCloud()).register();
  const mistakes: string[] = [];
  const routes = await describedRoutes(owner);

  for (const { name, method, path } of routes) {
    const answer = await fetch(owner.url + path.replace(/\{\w+\}/g, 'nothing'), {
      method,
      headers: { cookie: owner.cookie },
      ...(method !== 'GET' && { body: '{' }),
    });
    const isClosed =
      (await answer.text()).includes('"reason":"subscription_inactive"') && answer.status === 403;
    const staysOpen = STAY_OPEN.test(name) || WHO_MAY_CALL.cloud[name]?.includes(SIGNED_OUT);
    if (isClosed === Boolean(staysOpen)) mistakes.push(`${name}: ${answer.status}`);
  }
  expect(routes.length).toBeGreaterThan(100);
  expect(mistakes).toEqual([]);
  for (const query of Object.keys(WHO_MAY_LISTEN)) await expect(owner.listen(query)).rejects.toThrow('403');
  await expect(new Client(owner.url).get('/orders')).rejects.toThrow('401');
  await expect(owner.get('/nowhere')).rejects.toThrow('404');
});

test("a lapse closes that restaurant's sockets and no other's, signs nobody out and loses nothing", async () => {
  const { cloud, owner } = await openBilledRestaurant();
  const { id: soup } = await owner.addItem({ title: 'Soup', price: 6 });
  const { orderId } = await owner.send([soup]);
  const cook = await owner.addStaff(['KITCHEN']);
  const kitchen = await cook.listen();
  const neighbour = await cloud.register({ ...OWNER, username: 'neighbour@example.com' });
  await cloud.subscribe(neighbour);
  const theirs = await neighbour.listen('?view=office');

  await cloud.lapse(owner);
  expect(await kitchen.closed).toBe(4403);
  expect((await cook.post('/auth/refresh-token')).user.lapsed).toBe(true);
  expect((await new Client(cloud.url).post('/auth/signin', OWNER)).user.lapsed).toBe(true);
  await neighbour.addTable('G1');
  expect((await theirs.next('changed')).topics).toEqual(['tables']);

  await cloud.subscribe(await signIn(cloud.url));
  expect((await cook.post('/auth/refresh-token')).user.lapsed).toBe(false);
  expect((await (await cook.listen()).next('snapshot')).orders).toMatchObject([{ id: orderId }]);
});

test.runIf(inject('postgresUrl'))(
  'a lapse that one node hears of closes the sockets on another',
  async () => {
    const { cloud, stripe, owner } = await openBilledRestaurant();
    const other = await startCloud({ openEngine: cloud.openEngine, stripe: stripe.settings });
    const socket = await (await signIn(other.url)).listen();
    await cloud.lapse(owner);
    expect(await socket.closed).toBe(4403);
  },
);

test('a till hands in the sale that it made before it heard of the lapse', async () => {
  const { cloud, owner } = await openBilledRestaurant();
  const { id: menuItemId } = await owner.addItem({ title: 'Soup', price: 6 });
  const { restaurantId, paymentTypes } = await owner.get('/pos/init');
  const { user } = await owner.post('/auth/refresh-token');
  const soldAt = new Date().toISOString();
  const line = { menuItemId, title: 'Soup', unitPrice: 6, quantity: 1, noPreparation: false };
  await cloud.lapse(owner);

  await owner.post('/pos/replay-order', {
    ...{ orderId: randomUUID(), restaurantId, tokenLabel: 'A1', soldAt, lastContactAt: soldAt },
    ...{ soldBy: user.user_id, currency: 'USD', deliveryType: 'takeaway', served: true },
    lines: [{ ...line, variant: null, addons: [], taxes: [], notes: null }],
    payment: { type: paymentTypes[0], total: 6 },
  });
  await cloud.subscribe(owner);
  expect(await owner.get('/reports?type=last_7days')).toMatchObject({ revenueTotal: 6 });
});
