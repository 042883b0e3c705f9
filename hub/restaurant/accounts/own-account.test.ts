import { expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { OWNER, signIn } from '#tests/support/owner.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';

const WINDOWS =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Safari/537.36';
const NEW_PASSWORD = 'battery staple';

const change = (client: Client, currentPassword: string, password = NEW_PASSWORD) =>
  client.try('POST', '/auth/change-password', { currentPassword, password });
const remove = (client: Client, device_id: string) =>
  client.try('POST', '/auth/remove-device', { device_id });
const deviceOf = async (client: Client) => (await client.get('/auth/devices'))[0].device_id;

test('a new password replaces the old one, and logs out every device but the one that set it', async () => {
  const { hub, owner } = await openRestaurant();
  const till = await (await signIn(hub.url)).listen();

  expect((await change(owner, OWNER.password)).status).toBe(200);
  expect(await till.closed).toBe(4401);
  expect(await owner.get('/auth/devices')).toMatchObject([{ isMyDevice: true }]);
  await expect(signIn(hub.url)).rejects.toThrow('401');
  await signIn(hub.url, { ...OWNER, password: NEW_PASSWORD });
});

test('wrong current passwords change nothing, keep the session, and are slowed down', async () => {
  const { hub, owner } = await openRestaurant();
  expect((await change(owner, OWNER.password, 'short')).body.message).toContain('at least 8 characters');
  for (let tries = 0; tries < 5; tries++) {
    expect(await change(owner, 'not it')).toMatchObject({
      status: 400,
      body: { message: 'Your current password is incorrect!' },
    });
  }
  expect((await change(owner, OWNER.password)).status).toBe(429);
  await signIn(hub.url);

  hub.passTime(5 * 60_000);
  expect((await change(owner, OWNER.password)).status).toBe(200);
});

test('of two devices that change the password at once, only one succeeds', async () => {
  const { hub, owner } = await openRestaurant();
  const other = await signIn(hub.url);
  const answers = await Promise.all([
    change(owner, OWNER.password),
    change(other, OWNER.password, 'another one'),
  ]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
});

test('a user sees their own devices by name, and one that they remove is cut off at once', async () => {
  const { hub, owner } = await openRestaurant();
  await owner.addStaff(['POS']);
  hub.setTime('2025-03-01T10:00:00Z');
  const laptop = new Client(hub.url);
  await laptop.post('/auth/signin', OWNER, { 'user-agent': WINDOWS });
  const socket = await laptop.listen();

  const devices = await owner.get('/auth/devices');
  expect(devices).toMatchObject([
    { device_name: 'Unknown device', isMyDevice: true },
    {
      device_name: 'Chrome on Windows',
      device_ip: '127.0.0.1',
      device_location: null,
      created_at: '2025-03-01T10:00:00.000Z',
      isMyDevice: false,
    },
  ]);
  expect((await remove(owner, devices[1].device_id)).status).toBe(200);
  expect(await socket.closed).toBe(4401);
  expect((await laptop.try('GET', '/auth/devices')).status).toBe(401);
});

test("nobody removes the device they are using, or someone else's", async () => {
  const { owner } = await openRestaurant();
  const cashier = await owner.addStaff(['POS']);
  expect((await remove(cashier, await deviceOf(cashier))).status).toBe(409);
  expect((await remove(cashier, await deviceOf(owner))).status).toBe(404);
  expect((await remove(cashier, 'laptop')).status).toBe(400);
  expect(await owner.get('/auth/devices')).toHaveLength(1);
});

test("with no installer named, staff are sent to the owner, and guests' screens to the store", async () => {
  const { owner } = await openRestaurant();
  const store = { email: 'hello@example.com', phone: '555 010 0200' };
  await owner.post('/settings/store-setting', store);
  const supportFor = async (scope: string) => (await owner.addStaff([scope])).get('/support');
  expect(await supportFor('POS')).toEqual({ source: 'restaurant', ...store, email: OWNER.username });
  expect(await supportFor('ORDER_STATUS_DISPLAY')).toEqual({ source: 'restaurant', ...store });
});

test('a hub says how a forgotten password is reset there, whoever asks', async () => {
  const { owner } = await openRestaurant();
  for (const path of ['/auth/forgot-password', '/auth/reset-password/token']) {
    expect(await owner.try('POST', path, OWNER)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('servery hub reset-password') },
    });
  }
});

test('nobody signs in while the hub is being filled, not even a user who has yet to arrive', async () => {
  const { hub } = await openRestaurant();
  const [tenantId = ''] = await hub.database.tenantIds();
  await hub.database.write(tenantId, (db) => db.updateTenant({ notSelling: 'beingFilled' }));

  expect((await new Client(hub.url).get('/auth/setup')).filling).toBe(true);
  for (const username of [OWNER.username, 'later@example.com'])
    await expect(signIn(hub.url, { ...OWNER, username })).rejects.toThrow(
      '409: The restaurant is still being copied',
    );
  await hub.database.write(tenantId, (db) => db.updateTenant({ notSelling: null }));
  await signIn(hub.url);
});
