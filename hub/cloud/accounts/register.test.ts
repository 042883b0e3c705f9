import { expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { startCloud, type TestCloud } from '#tests/support/cloud.ts';
import { OWNER, signIn } from '#tests/support/owner.ts';

const signUp = ({ url }: TestCloud, details: object = {}, headers = {}) =>
  new Client(url).try('POST', '/auth/signup', { biz_name: 'Corner Cafe', ...OWNER, ...details }, headers);

test('the cloud says what it is, and names what a registration lacks', async () => {
  const cloud = await startCloud();
  expect(await new Client(cloud.url).get('/auth/setup')).toEqual({
    needsSetup: false,
    needsCode: false,
    role: 'cloud',
    filling: false,
  });
  for (const [details, message] of [
    [{ biz_name: ' ' }, 'Please provide business name!'],
    [{ username: '' }, 'Please provide email!'],
    [{ username: 'owner' }, 'Please provide valid email!'],
    [{ password: '' }, 'Please provide password!'],
  ] as const)
    expect(await signUp(cloud, details)).toMatchObject({ status: 400, body: { message } });
  expect(await cloud.database.tenantIds()).toEqual([]);
});

test("an e-mail registers once in any letter case, and being on another restaurant's staff is no bar", async () => {
  const cloud = await startCloud();
  const { credentials } = await (await cloud.register()).addStaff(['POS']);

  expect(await signUp(cloud, { username: OWNER.username.toUpperCase() })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('already has an account') },
  });
  const own = await cloud.register({ ...credentials, password: 'my own place' }, { biz_name: 'Second' });
  expect((await own.get('/settings/store-setting')).storeName).toBe('Second');
  expect(await cloud.database.tenantIds()).toHaveLength(2);
});

test('of registrations that reach two nodes at once, one makes the restaurant', async () => {
  const first = await startCloud();
  // SQLite serves one node.
  const second =
    first.engine.kind === 'postgres' ? await startCloud({ openEngine: first.openEngine }) : first;
  const statusesOf = async (details: object, headers = {}) => {
    const answers = await Promise.all(
      [first, second, first, second].map((node) => signUp(node, details, headers)),
    );
    return answers.map(({ status }) => status).sort((a, b) => a - b);
  };

  expect(await statusesOf({})).toEqual([200, 409, 409, 409]);
  expect(await statusesOf({ username: 'b@example.com' }, { 'idempotency-key': 'b' })).toEqual([
    200, 200, 200, 200,
  ]);
  expect(await first.database.tenantIds()).toHaveLength(2);
});

test('a repeated registration gets its first reply, also after a restart, and its key serves no other', async () => {
  const cloud = await startCloud();
  const key = { 'idempotency-key': 'first' };
  const { body } = await signUp(cloud, {}, key);
  await cloud.restart();

  expect(await signUp(cloud, {}, key)).toMatchObject({ status: 200, body });
  expect((await signUp(cloud, { password: 'another one' }, key)).status).toBe(422);
  expect((await signUp(cloud, { username: 'b@example.com' }, key)).status).toBe(422);
  expect(await cloud.database.tenantIds()).toHaveLength(1);
  await signIn(cloud.url);
});

test('an address registers ten restaurants an hour, and a program on the same machine many more', async () => {
  const cloud = await startCloud();
  let count = 0;
  const from = async (remoteAddress: string, headers = {}) => {
    const payload = { biz_name: 'Cafe', ...OWNER, username: `${count++}@example.com` };
    return (
      await cloud.app.inject({ method: 'POST', url: '/api/v1/auth/signup', remoteAddress, headers, payload })
    ).statusCode;
  };
  const eleventh = async (send: (place: number) => Promise<number>) => {
    for (let place = 1; place <= 10; place++) expect(await send(place)).toBe(200);
    return send(11);
  };

  expect(await eleventh(() => from('203.0.113.7'))).toBe(429);
  expect(await eleventh((place) => from(`2001:db8::${place}`))).toBe(429);
  expect(await eleventh((place) => from('127.0.0.1', { 'x-forwarded-for': `198.51.100.${place}` }))).toBe(
    429,
  );
  expect(await eleventh(() => from('127.0.0.1'))).toBe(200);
  cloud.passTime(60 * 60_000);
  expect(await from('203.0.113.7')).toBe(200);
});

test('behind a trusted proxy, each caller has a count of their own, and their device shows their address', async () => {
  const cloud = await startCloud({ trustProxy: ['loopback'] });
  const from = (address: string) => ({ 'x-forwarded-for': address });
  for (let count = 0; count < 10; count++) await signUp(cloud, {}, from('203.0.113.7'));
  expect((await signUp(cloud, {}, from('203.0.113.7'))).status).toBe(429);
  expect((await signUp(cloud, { username: 'b@example.com' }, from('203.0.113.8'))).status).toBe(200);

  const phone = new Client(cloud.url);
  await phone.post('/auth/signin', OWNER, from('203.0.113.9'));
  expect(await phone.get('/auth/devices')).toMatchObject([{ device_ip: '203.0.113.9', isMyDevice: true }]);
});
