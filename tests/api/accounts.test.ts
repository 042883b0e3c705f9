import { describe, expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { OWNER, signIn, STORE_NAME } from '#tests/support/owner.ts';
import { openRestaurant, SETUP_CODE, startHub } from '#tests/support/restaurant.ts';

type Hub = Awaited<ReturnType<typeof startHub>>;

const SIGN_UP = { biz_name: STORE_NAME, ...OWNER };
const WRONG = { ...OWNER, password: 'wrong horse' };
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const TABLET = '192.0.2.10';
const GUEST = '192.0.2.66';

/** Hands the hub a request as if it came from another device. No network is involved. */
function postFrom(hub: Hub, remoteAddress: string, path: string, payload: object, headers = {}) {
  return hub.app.inject({ method: 'POST', url: `/api/v1${path}`, remoteAddress, payload, headers });
}

const sorted = (statuses: number[]) => statuses.sort((a, b) => a - b);
const refresh = async (client: Client) => (await client.try('POST', '/auth/refresh-token')).status;

describe('signing up', () => {
  test('a new restaurant is empty, counts in dollars by the local clock, and takes cash and card', async () => {
    const { owner } = await openRestaurant();
    expect(await owner.get('/pos/init')).toMatchObject({
      storeSettings: {
        store_name: STORE_NAME,
        currency: 'USD',
        time_zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
        day_starts_at: '04:00',
        require_customer: true,
        phone_digits: 10,
      },
      paymentTypes: [
        { title: 'Cash', kind: 'cash' },
        { title: 'Card', kind: 'card' },
      ],
      menuItems: [],
      storeTables: [],
    });
    expect(await owner.get('/users')).toMatchObject([{ username: OWNER.username, role: 'admin' }]);
  });

  test('a hub takes one restaurant, even when two sign up at once', async () => {
    const hub = await startHub();
    const visitor = new Client(hub.url);
    const signUpAs = async (username: string) =>
      (await visitor.try('POST', '/auth/signup', { ...SIGN_UP, username })).status;
    expect(await visitor.get('/auth/setup')).toEqual({
      needsSetup: true,
      needsCode: false,
      role: 'hub',
      filling: false,
    });

    expect(sorted(await Promise.all(['a@example.com', 'b@example.com'].map(signUpAs)))).toEqual([200, 409]);
    await hub.restart();
    expect(await signUpAs('c@example.com')).toBe(409);
    expect(await hub.database.tenantIds()).toHaveLength(1);
    expect((await visitor.get('/auth/setup')).needsSetup).toBe(false);
  });

  test('a sign-up whose answer was lost can be repeated under its key', async () => {
    const visitor = new Client((await startHub()).url);
    const key = { 'idempotency-key': 'first-run' };
    const first = await visitor.post('/auth/signup', SIGN_UP, key);

    expect(await visitor.post('/auth/signup', SIGN_UP, key)).toEqual(first);
    expect((await visitor.try('POST', '/auth/signup', { ...SIGN_UP, ...WRONG }, key)).status).toBe(422);
  });

  test('a mistake in the form is named, and the hub still waits for its restaurant', async () => {
    const visitor = new Client((await startHub()).url);
    const mistakes: [object, string][] = [
      [{ biz_name: ' ' }, 'Please provide business name!'],
      [{ username: '' }, 'Please provide email!'],
      [{ username: 'owner' }, 'Please provide valid email!'],
      [{ password: undefined }, 'Please provide password!'],
      [{ password: '1234567' }, 'A password needs at least 8 characters.'],
      [{ currency: 'ZZZ' }, 'The currency must be an ISO 4217 code, such as USD.'],
      [{ timeZone: 'Mars/Olympus' }, 'The time zone must be an IANA name, such as Europe/Rome.'],
    ];
    for (const [mistake, message] of mistakes)
      await expect(visitor.post('/auth/signup', { ...SIGN_UP, ...mistake })).rejects.toThrow(
        `400: ${message}`,
      );
    expect((await visitor.get('/auth/setup')).needsSetup).toBe(true);
  });

  test('another device needs the set-up code, whatever address its headers claim', async () => {
    const hub = await startHub();
    const signUpWith = async (setupCode?: string, headers = {}) =>
      (await postFrom(hub, TABLET, '/auth/signup', { ...SIGN_UP, setupCode }, headers)).statusCode;
    const status = await hub.app.inject({ url: '/api/v1/auth/setup', remoteAddress: TABLET });
    expect(status.json()).toEqual({ needsSetup: true, needsCode: true, role: 'hub', filling: false });

    expect(await signUpWith()).toBe(403);
    expect(await signUpWith(undefined, { 'x-forwarded-for': '127.0.0.1' })).toBe(403);
    expect(await signUpWith('0000-0000')).toBe(403);
    expect(await signUpWith(SETUP_CODE.replace('-', ' '))).toBe(200);
    expect(await signUpWith(SETUP_CODE)).toBe(409);
  });

  test('a guest who guesses at the set-up code is stopped, and the owner is not', async () => {
    const hub = await startHub();
    const signUpFrom = async (address: string, setupCode: string) =>
      (await postFrom(hub, address, '/auth/signup', { ...SIGN_UP, setupCode })).statusCode;

    for (let guess = 0; guess < 10; guess++) expect(await signUpFrom(GUEST, `0000-000${guess}`)).toBe(403);
    expect(await signUpFrom(GUEST, SETUP_CODE)).toBe(429);
    expect(await signUpFrom(TABLET, SETUP_CODE)).toBe(200);
  });
});

describe('signing in', () => {
  test('a username fits in any letter case, and a password in only one', async () => {
    const { hub } = await openRestaurant({ username: 'Owner@Example.com' });
    const device = new Client(hub.url);

    const { user } = await device.post('/auth/signin', { ...OWNER, username: ' OWNER@example.COM ' });
    expect(user).toMatchObject({ username: OWNER.username, role: 'admin' });
    expect(JSON.stringify(user)).not.toMatch(/password|scrypt/i);
    await expect(signIn(hub.url, { ...OWNER, password: OWNER.password.toUpperCase() })).rejects.toThrow(
      '401',
    );
  });

  test('an unknown user and a wrong password get the same answer, and no cookie', async () => {
    const device = new Client((await openRestaurant()).hub.url);
    for (const credentials of [WRONG, { ...OWNER, username: 'nobody@example.com' }])
      await expect(device.post('/auth/signin', credentials)).rejects.toThrow(
        '401: Username or password is incorrect!',
      );
    expect(device.cookie).toBe('');
  });

  test('the cookie is hidden from scripts and other sites, lasts, and works over plain HTTP', async () => {
    const { hub } = await openRestaurant();
    const { headers } = await new Client(hub.url).try('POST', '/auth/signin', OWNER);
    const [, ...flags] = (headers.get('set-cookie') ?? '').split('; ');
    expect(flags.sort()).toEqual(['HttpOnly', `Max-Age=${(180 * DAY) / 1000}`, 'Path=/', 'SameSite=Lax']);
  });

  test('ten wrong passwords stop that address for five minutes, and nobody else', async () => {
    const { hub, owner } = await openRestaurant();
    const signInFrom = async (address: string, credentials: object) =>
      (await postFrom(hub, address, '/auth/signin', credentials)).statusCode;
    hub.setTime(Date.now());

    const burst = await Promise.all(Array.from({ length: 12 }, () => signInFrom(GUEST, WRONG)));
    expect(sorted(burst)).toEqual([...Array.from({ length: 10 }, () => 401), 429, 429]);
    expect(await signInFrom(GUEST, OWNER)).toBe(429);
    expect(await signInFrom(TABLET, OWNER)).toBe(200);
    expect(await signInFrom(GUEST, (await owner.addStaff([])).credentials)).toBe(200);

    hub.passTime(5 * MINUTE);
    expect(await signInFrom(GUEST, OWNER)).toBe(200);
  });
});

describe('a session', () => {
  test('survives a restart of the hub', async () => {
    const { hub, owner } = await openRestaurant();
    await hub.restart();
    expect((await owner.post('/auth/refresh-token')).user.username).toBe(OWNER.username);
  });

  test('ends 180 days after it was last refreshed', async () => {
    const { hub, owner: inUse } = await openRestaurant();
    const inADrawer = await signIn(hub.url);

    hub.passTime(179 * DAY);
    const renewed = await inUse.try('POST', '/auth/refresh-token');
    expect(renewed.headers.get('set-cookie')).toContain('Max-Age=15552000');
    expect((await inADrawer.try('GET', '/orders')).status).toBe(200);

    hub.passTime(2 * DAY);
    expect((await inUse.try('GET', '/orders')).status).toBe(200);
    expect((await inADrawer.try('GET', '/orders')).status).toBe(401);
    expect(await refresh(inADrawer)).toBe(401);
    await expect(inADrawer.listen()).rejects.toThrow('401');
  });

  test('ends at sign-out, on that device alone, even if its cookie was kept', async () => {
    const { hub, owner } = await openRestaurant();
    const till = await signIn(hub.url);
    const socket = await till.listen();
    const kept = till.cookie;

    await till.post('/auth/signout');
    expect(till.cookie).toBe('servery_hub=');
    expect(await socket.closed).toBe(4401);
    till.cookie = kept;
    expect(await refresh(till)).toBe(401);
    expect((await till.try('POST', '/auth/signout')).status).toBe(200);
    expect(await refresh(owner)).toBe(200);
  });

  test('is not opened by a damaged cookie, nor by what the database holds', async () => {
    const { owner, inDatabase } = await openRestaurant();
    const stored = await inDatabase((db) => db.selectFrom('sessions').selectAll().executeTakeFirstOrThrow());
    const damaged = [
      owner.cookie.slice(0, -1),
      owner.cookie.replace(/[^.]+$/, stored.secretHash),
      'servery_hub=a.b.c',
      'servery_hub=%00.%.',
    ];
    for (const cookie of damaged)
      expect((await owner.try('GET', '/orders', undefined, { cookie })).status).toBe(401);
  });
});

describe('other sites', () => {
  test("cannot write or listen with a cashier's cookie", async () => {
    const { hub, owner } = await openRestaurant();
    const customer = { phone: '5550100', name: 'Test Guest' };
    await owner.post('/customers/add', customer, { origin: hub.url });
    await owner.listen('', { origin: hub.url });

    for (const origin of ['https://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
      const answers = [
        await owner.try('POST', '/customers/5550100/update', { name: 'Changed' }, { origin }),
        await owner.try('DELETE', '/customers/5550100/delete', undefined, { origin }),
        await owner.try('POST', '/auth/signin', OWNER, { origin }),
      ];
      expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
      await expect(owner.listen('', { origin })).rejects.toThrow('403');
      const read = await owner.try('GET', '/customers/5550100', undefined, { origin });
      expect(read.body).toMatchObject(customer);
      expect(read.headers.has('access-control-allow-origin')).toBe(false);
    }
  });

  test('get no answer by pointing a name of their own at the hub', async () => {
    const { hub, owner } = await openRestaurant();
    const ask = (host: string, url: string) =>
      hub.app.inject({ url, headers: { host, cookie: owner.cookie } });

    for (const host of ['localhost:4400', 'Servery.local', 'hub.test.', '192.0.2.1:4400', '[::1]:4400'])
      expect((await ask(host, '/api/v1/orders')).statusCode, host).toBe(200);
    for (const url of ['/api/v1/orders', '/api/v1/openapi.json', '/healthz', '/pos/']) {
      const answer = await ask('hub.test.elsewhere.example', url);
      expect(answer.statusCode, url).toBe(403);
      expect(answer.json().message).toContain('--allow-host hub.test.elsewhere.example');
    }
    await expect(owner.listen('', { host: 'elsewhere.example' })).rejects.toThrow('403');
  });
});
