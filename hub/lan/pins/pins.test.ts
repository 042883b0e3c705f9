import { createHash, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { OWNER, signIn } from '#tests/support/owner.ts';
import { openTo, pair } from '#tests/support/paired.ts';
import { hire } from '#tests/support/pins.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const ASHA = { name: 'Asha Sample', pin: '4827' };
const BEN = { name: 'Ben Sample', pin: '090517', designation: 'Manager' };

async function openCounter() {
  const cafe = await openCafe();
  const till = await pair(cafe.owner, 'pos', { name: 'Front till' });
  const unlock = (who: object) => till.try('POST', '/till-lock/unlock', who);
  const sellerOf = async (orderId: string) => (await cafe.owner.get(`/orders/${orderId}/receipt`)).servedBy;
  const nextSeller = async () => sellerOf((await till.send([cafe.fries])).orderId);
  const statusOf = async (path = '/orders') => {
    const { status, body } = await till.try('GET', path);
    return status === 403 && body.locked ? 'locked' : status;
  };
  return { ...cafe, till, unlock, sellerOf, nextSeller, statusOf };
}

test('a till has no lock, and sells in its own name, until someone who may sell has a PIN', async () => {
  const { owner, till, nextSeller } = await openCounter();
  await hire(owner, { name: 'Cook Sample', pin: '5931', userScopes: ['KITCHEN'] });
  await hire(owner, { name: 'Runner Sample', pin: '5931', userScopes: ['ORDERS'] });
  expect(await till.get('/till-lock')).toEqual({ staff: [], atTill: null, tillLock: '2min' });
  expect(await nextSeller()).toBe('Front till');

  const feed = await till.listen();
  const { userId } = await hire(owner, BEN);
  expect((await feed.next('changed')).topics).toEqual(['staff']);
  await owner.post('/settings/store-setting', { tillLock: 'afterSale' });
  expect(await till.get('/till-lock')).toEqual({
    staff: [
      { id: userId, name: 'Ben Sample', maySell: true, isManager: true, pinDigits: 6 },
      expect.objectContaining({ name: 'Runner Sample', maySell: false, isManager: false }),
    ],
    atTill: null,
    tillLock: 'afterSale',
  });
  await expect(nextSeller()).rejects.toThrow('403: This till is locked');
});

test('a locked till follows the menu and the orders and hands in what waits, and does nothing else', async () => {
  const { owner, till, fries, sellerOf } = await openCounter();
  const asha = await hire(owner, ASHA);
  expect((await openTo(till)).map((route) => route.replace(/^\w+ /, '')).sort()).toEqual([
    '/auth/refresh-token',
    '/health/troubles',
    '/orders/init',
    '/pos/init',
    '/pos/replay-order',
    '/printers',
    '/screens/init',
    '/sold-out',
    '/till-lock',
    '/till-lock/lock',
    '/till-lock/unlock',
    '/tills/register',
  ]);

  const feed = await till.listen();
  const now = new Date().toISOString();
  const line = {
    menuItemId: fries,
    title: 'Fries',
    variant: null,
    addons: [],
    taxes: [],
    noPreparation: false,
  };
  const { orderId } = await till.post('/pos/replay-order', {
    orderId: randomUUID(),
    restaurantId: (await till.get('/pos/init')).restaurantId,
    tokenLabel: 'A1',
    soldAt: now,
    lastContactAt: now,
    soldBy: asha.userId,
    currency: 'USD',
    lines: [{ ...line, unitPrice: 3, quantity: 1 }],
    deliveryType: 'takeaway',
    customerType: 'WALKIN',
    payment: null,
    served: false,
  });
  expect((await feed.next('new_order')).order.token_label).toBe('A1');
  expect(await sellerOf(orderId)).toBe('Asha Sample');
});

test('each order, payment and cancellation is credited to whoever is at the till, through a restart', async () => {
  const { hub, owner, till, unlock, fries, inDatabase, statusOf } = await openCounter();
  const [asha, ben] = [await hire(owner, ASHA), await hire(owner, BEN)];
  const otherTill = await pair(owner, 'pos');
  await unlock(asha);
  const [paid, cancelled] = [(await till.send([fries])).orderId, (await till.send([fries])).orderId];
  await expect(till.post('/orders/cancel', { orderIds: [cancelled] })).rejects.toThrow('403');
  await expect(otherTill.send([fries])).rejects.toThrow('403: This till is locked');

  await unlock(ben);
  await hub.restart();
  expect((await till.get('/till-lock')).atTill).toBe(ben.userId);
  await till.pay([paid]);
  await till.post('/orders/cancel', { orderIds: [cancelled] });
  const creditedTo = await inDatabase(async (db) => [
    (await db.get('orders', paid)).placedBy,
    (await db.selectFrom('payments').selectAll().executeTakeFirstOrThrow()).takenBy,
    (await db.findAll('orderItems', { orderId: cancelled }, 'id'))[0]?.cancelledBy,
  ]);
  expect(creditedTo).toEqual([asha.userId, ben.userId, ben.userId]);

  await till.post('/till-lock/lock');
  await hub.restart();
  expect(await statusOf()).toBe('locked');
});

test("a PIN gives its holder's scopes, but no more than a till has, and works nowhere else", async () => {
  const { hub, owner, till, unlock, nextSeller, statusOf } = await openCounter();
  await owner.post('/auth/pin', { pin: '7305', password: OWNER.password });
  const admin = { userId: (await owner.post('/auth/refresh-token')).user.user_id, pin: '7305' };
  await unlock(admin);
  expect(await statusOf()).toBe(200);
  for (const path of ['/users', '/reports?type=today', '/customers', '/auth/devices', '/auth/pin'])
    expect([path, await statusOf(path)]).toEqual([path, 403]);
  await expect(till.listen('?view=office')).rejects.toThrow('403');
  expect((await till.post('/auth/refresh-token')).user).toMatchObject({ role: 'user', scope: 'POS' });

  await unlock(await hire(owner, { ...ASHA, userScopes: ['ORDERS'] }));
  expect(await statusOf()).toBe(200);
  await expect(nextSeller()).rejects.toThrow('403');
  const cook = await hire(owner, { name: 'Cook Sample', pin: '5931', userScopes: ['KITCHEN'] });
  expect((await unlock(cook)).status).toBe(404);

  for (const elsewhere of [owner, await pair(owner, 'kitchen')])
    await expect(elsewhere.post('/till-lock/unlock', admin)).rejects.toThrow('403');
  await expect(new Client(hub.url).post('/till-lock/unlock', admin)).rejects.toThrow('401');
  await expect(signIn(hub.url, { ...OWNER, password: admin.pin })).rejects.toThrow('401');
});

test('changing or removing a PIN, a scope or a user locks the till that they are at', async () => {
  const { owner, till, unlock, statusOf, inDatabase } = await openCounter();
  await hire(owner, BEN);
  const asha = await hire(owner, ASHA);
  const setPin = () => owner.post(`/users/update-pin/${asha.username}`, asha);
  const setScopes = (userScopes: string[]) =>
    owner.post(`/users/update/${asha.username}`, { name: ASHA.name, userScopes });

  for (const [shutOut, letBack] of [
    [setPin, null],
    [() => owner.delete(`/users/delete-pin/${asha.username}`), setPin],
    [() => setScopes(['KITCHEN']), () => setScopes(['POS'])],
    [() => owner.delete(`/users/delete/${asha.username}`), null],
  ] as const) {
    await unlock(asha);
    expect(await statusOf()).toBe(200);
    await shutOut();
    expect([await statusOf(), (await till.get('/till-lock')).atTill]).toEqual(['locked', null]);
    await letBack?.();
  }
  expect((await inDatabase((db) => db.get('users', asha.userId))).pin).toBeNull();
});

test("one person's wrong PINs make them wait, shut nobody else out, and are forgiven with a new PIN", async () => {
  const { hub, owner, unlock, nextSeller } = await openCounter();
  const [asha, ben] = [await hire(owner, ASHA), await hire(owner, BEN)];
  hub.passTime(0);
  const guesses = await Promise.all(Array.from({ length: 8 }, () => unlock({ ...asha, pin: '4828' })));
  expect(guesses.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
    400, 400, 400, 400, 400, 429, 429, 429,
  ]);
  expect((await unlock(asha)).body.message).toBe('Too many wrong PINs. Try again in 30 seconds.');
  await expect(nextSeller()).rejects.toThrow('403: This till is locked');

  await unlock(ben);
  expect(await nextSeller()).toBe('Ben Sample');
  await owner.post(`/users/update-pin/${asha.username}`, { pin: '6152' });
  await unlock({ ...asha, pin: '6152' });
  expect(await nextSeller()).toBe('Asha Sample');
});

test('a PIN is set by its holder, with their password, or by someone who may edit them', async () => {
  const { owner } = await openCafe();
  const ben = await hire(owner, BEN);
  const clerk = await owner.addStaff(['SETTINGS', 'POS']);
  for (const above of [ben.username, OWNER.username]) {
    await expect(clerk.post(`/users/update-pin/${above}`, { pin: '4827' })).rejects.toThrow('403');
    await expect(clerk.delete(`/users/delete-pin/${above}`)).rejects.toThrow('403');
  }
  const choose = (pin: unknown, password = OWNER.password) => clerk.post('/auth/pin', { pin, password });
  await expect(choose('4827', 'not my password')).rejects.toThrow('400: Your current password is incorrect');
  await expect(choose('1234')).rejects.toThrow('400: That PIN is too easy to guess');
  for (const pin of ['482', '482716395', '48a7', '4827\n', 4827, null])
    await expect(choose(pin)).rejects.toThrow('400: A PIN is 4 to 8 digits');
  expect(await clerk.get('/auth/pin')).toEqual({ hasPin: false });

  await choose('4827');
  expect(await owner.get('/users')).toMatchObject([{ has_pin: false }, { has_pin: true }, { has_pin: true }]);
  await clerk.delete('/auth/pin');
  expect(await clerk.get('/auth/pin')).toEqual({ hasPin: false });
});

test('no reply or row holds a PIN, nor anything that is quick to try one against', async () => {
  const { owner, till, inDatabase } = await openCounter();
  const { username, userId } = await hire(owner, ASHA);
  const pin = '73058264';
  const set = (digits: string) =>
    owner.try('POST', `/users/update-pin/${username}`, { pin: digits }, { 'idempotency-key': 'set' });
  expect([(await set(pin)).status, (await set(pin)).status, (await set('6152')).status]).toEqual([
    200, 200, 422,
  ]);
  await till.post('/till-lock/unlock', { userId, pin }, { 'idempotency-key': 'unlock' });

  const replies = [
    await owner.get('/users'),
    await till.get('/till-lock'),
    await till.post('/auth/refresh-token'),
  ];
  expect(JSON.stringify(replies)).not.toMatch(/73058264|scrypt/);
  const [kept, ...others] = await inDatabase(async (db) => [
    await db.selectFrom('replies').selectAll().execute(),
    await db.selectFrom('changes').selectAll().execute(),
    await db.selectFrom('users').selectAll().execute(),
    await db.selectFrom('sessions').selectAll().execute(),
  ]);
  expect(JSON.stringify([kept, others])).not.toContain(pin);
  const asked = `POST /api/v1/users/update-pin/:username ${JSON.stringify({ pin, username })}`;
  const quickHash = createHash('sha256').update(asked).digest('base64url');
  expect(kept).toEqual([
    expect.objectContaining({ id: 'set', fingerprint: expect.not.stringContaining(quickHash) }),
  ]);
});

test('a full disk neither holds a till shut nor leaves it open', async () => {
  const { hub, owner, till, unlock, statusOf, nextSeller } = await openCounter();
  const [asha, ben] = [await hire(owner, ASHA), await hire(owner, BEN)];
  const run = (statement: string) => sql.raw(statement).execute(hub.engine.kysely);
  await unlock(asha);
  // Changing a row in place takes no new page, so each change is made to need some.
  await run('create table ballast (bytes)');
  await run(
    'create trigger grow after update on sessions begin insert into ballast values (zeroblob(1000000)); end',
  );
  await run('pragma max_page_count = 1');

  await till.post('/till-lock/lock');
  expect(await till.get('/health/troubles')).toMatchObject([{ kind: 'disk' }]);
  expect(await statusOf()).toBe('locked');
  expect((await unlock({ ...ben, pin: '090518' })).status).toBe(400);
  expect((await unlock(ben)).status).toBe(200);

  await run('pragma max_page_count = 1000000');
  expect(await nextSeller()).toBe('Ben Sample');
  await unlock(asha);
  expect(await nextSeller()).toBe('Asha Sample');
});
