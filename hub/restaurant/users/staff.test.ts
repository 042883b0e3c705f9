import { expect, test } from 'vitest';
import { SCOPES } from '#shared/access/scopes.ts';
import type { Client, Json } from '#tests/support/client.ts';
import { OWNER, signIn } from '#tests/support/owner.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';

const SAM = { username: 'sam@example.com', password: 'first password' };
const NEW_SAM = { ...SAM, name: 'Sam', designation: 'Cashier', userScopes: ['POS'] };

/** The statuses of editing, resetting and deleting a user. */
async function tryEverything(editor: Client, username: string) {
  return [
    (await editor.try('POST', `/users/update/${username}`, { name: 'Changed' })).status,
    (await editor.try('POST', `/users/update-password/${username}`, { password: 'changed password' })).status,
    (await editor.try('DELETE', `/users/delete/${username}`)).status,
  ];
}

test('the owner adds a user, who is listed without a password and can sign in', async () => {
  const { hub, owner } = await openRestaurant();
  const added = await owner.post('/users/add', {
    ...NEW_SAM,
    username: ' Sam@Example.com ',
    role: 'admin',
    phone: '555 0100',
    email: '',
    userScopes: ['KITCHEN', 'POS', 'POS'],
  });

  expect(added).toEqual({ message: 'User added.', id: expect.any(String) });
  const [admin, sam] = await owner.get('/users');
  expect(admin).toMatchObject({ username: OWNER.username, role: 'admin' });
  expect(sam).toEqual({
    has_pin: false,
    username: SAM.username,
    name: 'Sam',
    role: 'user',
    designation: 'Cashier',
    photo: null,
    phone: '555 0100',
    email: null,
    scope: 'POS,KITCHEN',
  });
  await signIn(hub.url, SAM);
});

test('a mistake in a user form is named, and changes nothing', async () => {
  const { owner } = await openRestaurant();
  await owner.post('/users/add', NEW_SAM);
  const before = await owner.get('/users');
  const other = { ...NEW_SAM, username: 'other@example.com' };
  const mistakes: [string, object, string][] = [
    ['add', { ...other, name: ' ' }, 'Please provide name!'],
    ['add', { ...other, username: undefined }, 'Please provide username!'],
    ['add', { ...other, username: 'sam' }, 'Please provide valid email!'],
    ['add', { ...other, password: '' }, 'Please provide password!'],
    ['add', { ...other, password: '1234567' }, 'A password needs at least 8 characters.'],
    ['add', { ...other, email: 'nowhere' }, 'Please provide valid email!'],
    ['add', { ...other, userScopes: 'POS' }, 'userScopes must be a list of scope names.'],
    ['add', { ...other, userScopes: ['ALL'] }, `A scope must be one of: ${SCOPES.join(', ')}.`],
    [`update/${SAM.username}`, { designation: 'Cook' }, 'Please provide name!'],
    [`update-password/${SAM.username}`, {}, 'Provide new password!'],
  ];
  for (const [path, body, message] of mistakes)
    expect(await owner.try('POST', `/users/${path}`, body)).toMatchObject({ status: 400, body: { message } });

  expect(await tryEverything(owner, 'nobody@example.com')).toEqual([404, 404, 404]);
  expect(await owner.get('/users')).toEqual(before);
});

test('a username is taken in any letter case, until its user is deleted', async () => {
  const { hub, owner, inDatabase } = await openRestaurant();
  const answers = await Promise.all(
    [SAM.username, 'SAM@example.com'].map((username) =>
      owner.try('POST', '/users/add', { ...NEW_SAM, username }),
    ),
  );
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  const { id } = answers.find(({ status }) => status === 200)?.body ?? {};
  const firstSam = await signIn(hub.url, SAM);

  await owner.delete('/users/delete/Sam@Example.com');
  expect(await owner.get('/users')).toHaveLength(1);
  expect(await inDatabase((db) => db.get('users', id))).toMatchObject({ name: 'Sam', passwordHash: '' });
  await expect(signIn(hub.url, SAM)).rejects.toThrow('401');

  await owner.post('/users/add', NEW_SAM);
  await signIn(hub.url, SAM);
  expect((await firstSam.try('GET', '/pos/init')).status).toBe(401);
});

test('an update keeps what it leaves out and clears what it blanks', async () => {
  const { owner } = await openRestaurant();
  await owner.post('/users/add', { ...NEW_SAM, phone: '555 0100' });

  await owner.post(`/users/update/${SAM.username}`, { name: 'Samuel', phone: '' });
  const [, sam] = await owner.get('/users');
  expect(sam).toMatchObject({ name: 'Samuel', designation: 'Cashier', phone: null, scope: 'POS' });
});

test("a password reset signs the user out, and closes their till's socket", async () => {
  const { hub, owner } = await openRestaurant();
  await owner.post('/users/add', NEW_SAM);
  const till = await signIn(hub.url, SAM);
  const socket = await till.listen();

  await owner.post(`/users/update-password/${SAM.username}`, { password: 'second password' });
  expect(await socket.closed).toBe(4401);
  expect((await till.try('GET', '/pos/init')).status).toBe(401);
  await expect(signIn(hub.url, SAM)).rejects.toThrow('401');
  await signIn(hub.url, { ...SAM, password: 'second password' });
});

test('someone who resets their own password stays signed in on that device alone', async () => {
  const { hub, owner } = await openRestaurant();
  const clerk = await owner.addStaff(['SETTINGS']);
  const elsewhere = await signIn(hub.url, clerk.credentials);

  expect(await tryEverything(clerk, clerk.credentials.username)).toEqual([200, 200, 403]);
  expect((await elsewhere.try('GET', '/users')).status).toBe(401);
});

test('nobody grants a scope they lack, and only a manager makes a manager', async () => {
  const { owner } = await openRestaurant();
  const clerk = await owner.addStaff(['SETTINGS', 'POS']);
  await clerk.post('/users/add', NEW_SAM);
  const before = await owner.get('/users');

  for (const path of ['add', `update/${SAM.username}`, `update/${clerk.credentials.username}`]) {
    const ask = (change: object) =>
      clerk.post(`/users/${path}`, { ...NEW_SAM, username: 'new@example.com', ...change });
    await expect(ask({ userScopes: ['POS', 'REPORTS'] })).rejects.toThrow(
      '403: You cannot grant scopes that you lack: REPORTS.',
    );
    await expect(ask({ designation: 'Floor MANAGER' })).rejects.toThrow(
      '403: Only a manager can make someone a manager.',
    );
  }
  expect(await owner.get('/users')).toEqual(before);

  const manager = await owner.addStaff(['SETTINGS', 'POS'], 'Manager');
  await manager.post(`/users/update/${SAM.username}`, { name: 'Sam', designation: 'Bar manager' });
  const sam = (await owner.get('/users')).find((user: Json) => user.username === SAM.username);
  expect(sam.designation).toBe('Bar manager');
});

test('nobody edits, resets or deletes an admin, or anyone above them', async () => {
  const { owner } = await openRestaurant();
  const clerk = await owner.addStaff(['SETTINGS', 'POS']);
  const manager = await owner.addStaff(['SETTINGS', 'POS'], 'Manager');
  await owner.post('/users/add', { ...NEW_SAM, userScopes: ['POS', 'REPORTS'] });
  const refused = [403, 403, 403];

  expect(await tryEverything(owner, OWNER.username)).toEqual(refused);
  expect(await tryEverything(manager, OWNER.username)).toEqual(refused);
  expect(await tryEverything(manager, SAM.username)).toEqual(refused);
  expect(await tryEverything(clerk, manager.credentials.username)).toEqual(refused);
  expect(await tryEverything(manager, clerk.credentials.username)).toEqual([200, 200, 200]);
  expect(await tryEverything(owner, manager.credentials.username)).toEqual([200, 200, 200]);
});
