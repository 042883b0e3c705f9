import { expect, test } from 'vitest';
import { Client, type Json } from '#tests/support/client.ts';
import { openTo, pair, PairedClient } from '#tests/support/paired.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const MINUTE = 60_000;

// Written out, so that the product cannot agree with itself.
const ANY_SCREEN = ['POST /auth/refresh-token', 'GET /screens/init'];
const DISHES = [
  'GET /kitchen/stations',
  'GET /sold-out',
  'GET /sold-out/dishes',
  'POST /menu-items/{id}/sold-out',
];
const MAY_CALL: Record<string, string[]> = {
  board: [...ANY_SCREEN, 'GET /screens/wait'],
  customer: [...ANY_SCREEN, 'GET /screens/showcase', 'GET /tills'],
  kitchen: [
    ...ANY_SCREEN,
    ...DISHES,
    'GET /kitchen',
    ...['bump', 'recall', 'rush', 'call'].map((move) => `POST /kitchen/orders/{orderId}/${move}`),
    'POST /kitchen/{id}',
    'POST /kitchen/{id}/seen',
    'POST /orders/{orderId}/collect',
  ],
};
const TILLS_WORK = /^\w+ \/(pos|orders|bills|tills|till-lock)\b/;
const TILL_ALSO = [
  ...ANY_SCREEN,
  ...DISHES,
  'GET /approvers',
  'POST /kitchen/orders/{orderId}/rush',
  'GET /floor',
  ...['party', 'items', 'seat'].map((what) => `POST /floor/move-${what}`),
  'GET /reservations/getoccupiedtables',
  'GET /invoices/{invoiceId}/receipt',
  'POST /invoices/{invoiceId}/print',
  'POST /invoices/{invoiceId}/refund',
  'GET /invoices/{invoiceId}/refundable',
  'GET /invoices/today',
  'GET /credit-notes/{creditNoteId}',
  'POST /credit-notes/{creditNoteId}/print',
  'GET /customers/{phone}',
  'POST /customers/add',
  'GET /printers',
  'POST /printers/{id}/retry',
  'POST /printers/{id}/send-elsewhere',
  'GET /health/troubles',
  'GET /shifts/now',
  'GET /shifts/loose-ends',
  'POST /shifts/open',
  'POST /shifts/gather',
  'POST /shifts/{id}/cash',
  'POST /shifts/{id}/close',
  'POST /shifts/{id}/report',
  'POST /shifts/{id}/print',
  'POST /drawer/open',
];

async function viewsOpenTo(screen: PairedClient) {
  const views = ['orders', 'kitchen', 'board', 'customer', 'office'];
  const opened = await Promise.allSettled(views.map((view) => screen.listen(`?view=${view}`)));
  return views.filter((_, place) => opened[place]?.status === 'fulfilled');
}

test("each role's credential opens that role's routes and view, and no other", async () => {
  const { owner } = await openCafe();
  const till = await pair(owner, 'pos');
  const { id: tillId } = await till.post('/tills/register');

  for (const [role, routes] of Object.entries(MAY_CALL)) {
    const screen = await pair(owner, role, { tillId });
    expect(await openTo(screen)).toEqual([...routes].sort());
    expect(await viewsOpenTo(screen)).toEqual([role]);
  }
  expect((await openTo(till)).filter((route) => !TILLS_WORK.test(route))).toEqual([...TILL_ALSO].sort());
  expect(await viewsOpenTo(till)).toEqual(['orders']);
});

test("a board hears no name, dish or price, and its cookie is no more under another role's name", async () => {
  const { owner, burger } = await openCafe();
  const board = await pair(owner, 'board');
  const feed = await board.listen();
  await owner.send([burger], { callName: 'Sample Guest' });

  expect((await feed.next('new_order')).order.token_label).toBe('1');
  expect(JSON.stringify([feed.messages, await board.get('/screens/init')])).not.toMatch(
    /Sample Guest|Burger|price|total/,
  );
  for (const name of ['servery_hub', 'servery_hub_pos']) {
    const renamed = Object.assign(new PairedClient(owner.url, 'pos'), {
      cookie: board.cookie.replace(/^\w+/, name),
    });
    expect((await renamed.try('GET', '/orders')).status).toBe(403);
  }
});

test('a screen waits for its code, is paired as the manager chooses, and stays so through a restart', async () => {
  const { hub, owner } = await openCafe();
  const tv = new PairedClient(hub.url, 'board');
  const { code, ticket } = await tv.post('/pairing/start', { role: 'kitchen' });
  expect(code).toMatch(/^\d{6}$/);
  expect(await tv.post('/pairing/claim', { ticket })).toEqual({ state: 'waiting' });
  expect(await owner.get(`/paired-screens/look-up?code=${code}`)).toMatchObject({
    role: 'kitchen',
    address: '127.0.0.1',
  });

  const asked = { code: `${code.slice(0, 3)} ${code.slice(3)}`, name: 'Door TV', role: 'board' };
  const added = await owner.post('/paired-screens/add', asked, { 'idempotency-key': 'once' });
  expect((await owner.try('POST', '/paired-screens/add', asked)).status).toBe(404);
  await hub.restart();

  expect(await owner.post('/paired-screens/add', asked, { 'idempotency-key': 'once' })).toEqual(added);
  const claimed = await tv.try('POST', '/pairing/claim', { ticket });
  expect(claimed.body).toEqual({ state: 'paired', role: 'board' });
  expect(claimed.headers.getSetCookie()).toEqual([expect.stringMatching(/^servery_hub_board=.*HttpOnly/)]);
  expect((await tv.post('/auth/refresh-token')).user.screen).toMatchObject({
    name: 'Door TV',
    role: 'board',
  });
});

test('a code expires, gives nothing to whoever reads it, and cannot be found by trying', async () => {
  const { hub, owner } = await openCafe();
  const guest = new Client(hub.url);
  const start = () => guest.post('/pairing/start', { role: 'pos' });
  const enter = (code: string) =>
    owner.try('POST', '/paired-screens/add', { code, name: 'Till', role: 'pos' });
  const old = await start();
  hub.passTime(10 * MINUTE);
  expect((await enter(old.code)).status).toBe(404);
  expect(await guest.post('/pairing/claim', old)).toEqual({ state: 'expired' });

  const { code, ticket } = await start();
  await enter(code);
  for (const forged of [code, `${ticket.split('.')[0]}.${code}`, owner.cookie.split('.').slice(1).join('.')])
    expect(await guest.post('/pairing/claim', { ticket: forged })).toEqual({ state: 'expired' });
  expect(guest.cookie).toBe('');

  const first = await start();
  for (let more = 0; more < 20; more++) await start();
  expect(await guest.post('/pairing/claim', first)).toEqual({ state: 'expired' });
  for (let tries = 1; tries < 10; tries++) await enter(old.code);
  expect((await enter((await start()).code)).status).toBe(429);
});

test('a removed screen is cut off at once, and its sales keep its name', async () => {
  const { owner, fries } = await openCafe();
  const till = await pair(owner, 'pos', { name: 'Front Till' });
  await till.pay([(await till.send([fries])).orderId]);
  const feed = await till.listen();

  await owner.delete(`/paired-screens/${till.id}`);

  expect(await feed.closed).toBe(4401);
  expect((await till.try('GET', '/orders')).status).toBe(401);
  expect(await owner.get('/paired-screens')).toEqual([]);
  expect((await owner.get('/reports?type=today')).byStaff).toMatchObject([{ title: 'Front Till' }]);
});

test('a screen is no member of staff, and logging out at it does not unpair it', async () => {
  const { owner } = await openCafe();
  const kitchen = await pair(owner, 'kitchen');
  const { username } = (await kitchen.post('/auth/refresh-token')).user;
  const { cookie } = kitchen;

  await kitchen.post('/auth/signout');

  expect(await Object.assign(kitchen, { cookie }).get('/kitchen')).toEqual([]);
  expect(await owner.get('/users')).toHaveLength(1);
  const password = { password: 'correct horse' };
  expect((await owner.try('POST', `/users/update-password/${username}`, password)).status).toBe(404);
  expect((await kitchen.try('POST', '/auth/signin', { username, ...password })).status).toBe(401);
});

test('a manager sees who is online or was last seen, and can identify, reload and rename them', async () => {
  const { hub, owner } = await openCafe();
  const kitchen = await pair(owner, 'kitchen');
  const act = (action: string, body = {}) =>
    owner.try('POST', `/paired-screens/${kitchen.id}/${action}`, body);
  expect((await act('identify')).body.message).toBe(
    'Test kitchen is not connected, so it cannot be reached.',
  );

  const feed = await kitchen.listen();
  await act('identify');
  await act('reload');
  await act('rename', { name: 'Grill' });
  for (const type of ['identify', 'reload', 'changed']) await feed.next(type);
  expect(await owner.get('/paired-screens')).toMatchObject([{ name: 'Grill', online: true }]);

  hub.passTime(30 * MINUTE);
  const lastSeenAt = new Date(hub.database.clock()).toISOString();
  await hub.chores.runAll();
  hub.passTime(30 * MINUTE);
  await hub.restart();
  expect(await owner.get('/paired-screens')).toMatchObject([{ online: false, lastSeenAt }]);
});

test('a customer display follows the till that it was paired to, whichever it asks for', async () => {
  const { owner } = await openCafe();
  const [front, bar] = [
    await pair(owner, 'pos', { name: 'Front' }),
    await pair(owner, 'pos', { name: 'Bar' }),
  ];
  const [a, b] = [await front.post('/tills/register'), await bar.post('/tills/register')];
  expect(await front.post('/tills/register', { id: b.id })).toEqual(a);
  expect((await owner.get('/paired-screens/tills')).map(({ name }: Json) => name)).toEqual(['Front', 'Bar']);
  await expect(pair(owner, 'customer')).rejects.toThrow('400: Choose the till');
  await expect(pair(owner, 'customer', { tillId: 'gone' })).rejects.toThrow('400: There is no till');

  await (await pair(owner, 'customer', { tillId: a.id })).listen(`?view=customer&till=${b.id}`);

  expect(await owner.get('/health/screens')).toMatchObject([{ kind: 'customer', tillLetter: 'A' }]);
});

test('nobody pairs a screen for work that they may not do', async () => {
  const { owner } = await openCafe();
  const clerk = await owner.addStaff(['SETTINGS', 'KITCHEN']);
  await expect(pair(clerk, 'pos')).rejects.toThrow('403');
  expect(await (await pair(clerk, 'kitchen')).get('/kitchen')).toEqual([]);
});
