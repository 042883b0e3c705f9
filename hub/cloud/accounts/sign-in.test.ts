import { expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { startCloud, type TestCloud } from '#tests/support/cloud.ts';
import { OWNER, signIn, STORE_NAME } from '#tests/support/owner.ts';

const ask = ({ url }: TestCloud, details: object = {}) =>
  new Client(url).try('POST', '/auth/signin', { ...OWNER, ...details });

/** Another restaurant, whose staff has a user of the owner's name. */
async function openNamesake(cloud: TestCloud, name: string, password: string) {
  const boss = await cloud.register({ ...OWNER, username: `${name}@example.com` }, { biz_name: name });
  await boss.post('/users/add', {
    username: OWNER.username,
    password,
    name: 'Namesake',
    userScopes: ['POS'],
  });
  const id: string = (await boss.post('/auth/refresh-token')).user.tenant_id;
  return { boss, id };
}

test('sign-in asks which restaurant when the password fits several, and names only those', async () => {
  const cloud = await startCloud();
  const bistro = await openNamesake(cloud, 'bistro', OWNER.password);
  const diner = await openNamesake(cloud, 'diner', 'something else');
  await cloud.register({ ...OWNER, username: 'unrelated@example.com' });
  await new Client(cloud.url).post('/auth/signup', { biz_name: STORE_NAME, ...OWNER });

  const asked = await ask(cloud);
  expect(asked.status).toBe(409);
  expect(asked.headers.getSetCookie()).toEqual([]);
  expect(asked.body.restaurants).toEqual([
    { id: expect.any(String), name: STORE_NAME, address: null, role: 'admin' },
    { id: bistro.id, name: 'bistro', address: null, role: 'user' },
  ]);
  expect((await ask(cloud, { restaurant: bistro.id })).body.user).toMatchObject({
    tenant_id: bistro.id,
    role: 'user',
  });
  expect((await ask(cloud, { password: 'something else' })).body.user.tenant_id).toBe(diner.id);
  for (const details of [{ restaurant: diner.id }, { restaurant: 'none' }, { password: 'not it' }])
    expect((await ask(cloud, details)).status).toBe(401);
});

test('however many restaurants use a name, its owner signs in, and the ninth account by naming its restaurant', async () => {
  const cloud = await startCloud();
  let last = '';
  for (let count = 1; count <= 8; count++)
    last = (await openNamesake(cloud, `cafe${count}`, `password ${count}`)).id;
  await cloud.register();

  for (let count = 0; count < 15; count++) await signIn(cloud.url);
  expect((await ask(cloud, { password: 'password 7' })).status).toBe(200);
  expect((await ask(cloud, { password: 'password 8' })).status).toBe(401);
  expect((await ask(cloud, { password: 'password 8', restaurant: last })).status).toBe(200);
});

test("each new password of a namesake counts as a guess at the owner's", async () => {
  const cloud = await startCloud();
  const { boss } = await openNamesake(cloud, 'bistro', 'password 0');
  await new Client(cloud.url).post('/auth/signup', { biz_name: STORE_NAME, ...OWNER });
  const statuses = [];
  for (let count = 1; count <= 11; count++) {
    const password = `password ${count}`;
    await boss.post(`/users/update-password/${OWNER.username}`, { password });
    statuses.push((await ask(cloud, { password })).status);
  }
  expect(statuses).toEqual([...Array(10).fill(200), 429]);
});

test("a namesake's broken or ruinous hash does not stand in the owner's way", async () => {
  const cloud = await startCloud();
  await cloud.register();
  const { id } = await openNamesake(cloud, 'bistro', 'something else');
  const [namesake] = await cloud.database.directory.usersNamed(OWNER.username, 1, id);
  const key = 'A'.repeat(43);

  for (const rest of [
    '16$1$1$salt$short',
    `1$1$1$salt$${key}`,
    `65536$1$1$salt$${key}`,
    `32768$8$99999$salt$${key}`,
    'x',
  ]) {
    await cloud.database.write(id, (db) =>
      db.update('users', namesake?.id ?? '', { passwordHash: `scrypt$${rest}` }),
    );
    expect((await ask(cloud)).status).toBe(200);
  }
});

test("a call or a socket meant for one restaurant is refused with another's session", async () => {
  const cloud = await startCloud();
  const owner = await cloud.register();
  const { boss, id } = await openNamesake(cloud, 'bistro', 'something else');
  const meant = { 'servery-restaurant': id };

  expect((await boss.try('GET', '/orders', undefined, meant)).status).toBe(200);
  await boss.listen(`?restaurant=${id}`);
  expect((await owner.try('GET', '/orders', undefined, meant)).status).toBe(401);
  await expect(owner.listen(`?restaurant=${id}`)).rejects.toThrow('401');
});

test("devices are a user's own at one restaurant, show where they signed in from, and can be cut off", async () => {
  const cloud = await startCloud();
  const owner = await cloud.register();
  await openNamesake(cloud, 'bistro', 'something else');
  const namesake = await signIn(cloud.url, { ...OWNER, password: 'something else' });
  const { cookies } = await cloud.app.inject({
    method: 'POST',
    url: '/api/v1/auth/signin',
    remoteAddress: '203.0.113.7',
    payload: OWNER,
  });
  const phone = Object.assign(new Client(cloud.url), { cookie: `${cookies[0]?.name}=${cookies[0]?.value}` });
  const socket = await phone.listen();

  const devices = await owner.get('/auth/devices');
  expect(devices).toMatchObject([
    { isMyDevice: true, device_ip: '127.0.0.1' },
    { isMyDevice: false, device_ip: '203.0.113.7' },
  ]);
  expect((await namesake.try('POST', '/auth/remove-device', devices[1])).status).toBe(404);
  expect((await owner.try('POST', '/auth/remove-device', devices[0])).status).toBe(409);
  await owner.post('/auth/remove-device', devices[1]);
  expect(await socket.closed).toBe(4401);
  expect((await phone.try('GET', '/orders')).status).toBe(401);
});

test('a sign-in that is under way as the password changes opens no session', async () => {
  const cloud = await startCloud();
  await cloud.register();
  const { directory } = cloud.database;
  const look = directory.usersNamed.bind(directory);
  directory.usersNamed = async (...asked) => {
    const users = await look(...asked);
    for (const { tenantId, id } of users)
      await cloud.database.write(tenantId, (db) => db.update('users', id, { passwordHash: 'another' }));
    return users;
  };
  expect((await ask(cloud)).status).toBe(401);
});
