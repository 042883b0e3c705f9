import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { TABLE_KINDS, type TableName } from '#core/db/tables.ts';
import type { Json } from '#tests/support/client.ts';
import { orderOf, Owner, OWNER } from '#tests/support/owner.ts';
import { NO_NETWORK } from '#tests/support/receiver.ts';
import { fileForm } from '#tests/support/sheets.ts';
import { startBilledCloud } from '#tests/support/stripe/billed-cloud.ts';
import { describedRoutes } from '../described-routes.ts';
import { WHO_MAY_LISTEN } from '../who-may-call.ts';
import { CALLS, EVERY_CALL, METRICS_TOKEN, PLAIN_READS, SOCKETS, type Call } from './calls.ts';
import {
  offlineSale,
  openRestaurant,
  photoForm,
  thingsOf,
  type Cloud,
  type Restaurant,
  type Things,
} from './things.ts';

const B_MARK = 'Bistro-B';
const PLACE = /<(my )?(\w+)(\?)?>/g;
const REFUSALS = [400, 401, 404, 409];

async function quietCloud() {
  const cloud = await startBilledCloud({ metricsToken: METRICS_TOKEN, reach: NO_NETWORK });
  // Only the calls under test may change a row.
  cloud.chores.shareOut(() => Promise.resolve(false));
  return cloud;
}

/** Restaurant A, and restaurant B with one of everything. */
async function neighbours() {
  const cloud = await quietCloud();
  const [a, b] = [await openRestaurant(cloud, 'Cafe-A'), await openRestaurant(cloud, B_MARK)];
  const theirs = thingsOf(b);
  await theirs.makeAll();
  return { cloud, a, b, theirs };
}

/** Straight from the database, past the handle that confines the product. */
async function rowsWhere({ engine: { kysely } }: Cloud, is: '=' | '!=', tenantId: string): Promise<Json[]> {
  const rows: object[] = await kysely.selectFrom('tenants').selectAll().where('id', is, tenantId).execute();
  for (const table of [...(Object.keys(TABLE_KINDS) as TableName[]), 'changes' as const]) {
    const query = kysely.selectFrom(table).selectAll().where('tenantId', is, tenantId);
    const found = await query.orderBy(table === 'changes' ? 'seq' : 'id').execute();
    rows.push(...found.map((row) => ({ table, ...row })));
  }
  return rows;
}

const placesIn = (call: Call) => [...JSON.stringify(call).matchAll(PLACE)];

/** Makes a call as A, with B's things in the given places. */
async function attempt(name: string, call: Call, a: Restaurant, theirs: Things, borrowed: number[]) {
  const caller = call.alone ? await openRestaurant(a.cloud, a.mark) : a;
  const mine = thingsOf(caller);
  if (call.needs) await mine.get(call.needs);
  const values: string[] = [];
  for (const [index, [, , kind = '']] of placesIn(call).entries())
    values.push(await (borrowed.includes(index) ? theirs : mine).get(kind));
  const asked = JSON.stringify(call).replace(PLACE, () => values.shift() ?? '');
  const { path = [], query, body = {}, csv }: Call = JSON.parse(asked);

  const [method = '', pattern = ''] = name.split(' ');
  const root = ['/healthz', '/readyz', '/metrics'].includes(pattern) ? '' : '/api/v1';
  const address = root + pattern.replace(/\{\w+\}/g, () => encodeURIComponent(path.shift() ?? ''));
  const isJson = method === 'POST' && !call.upload && !csv;
  const response = await fetch(`${a.cloud.url}${address}?${new URLSearchParams(query).toString()}`, {
    method,
    headers: {
      cookie: caller.owner.cookie,
      ...(isJson && { 'content-type': 'application/json' }),
      ...call.headers?.(a.cloud),
    },
    ...(method === 'POST' && { body: isJson ? JSON.stringify(body) : csv ? fileForm(csv) : photoForm() }),
  });
  return { asked, status: response.status, reply: await response.text() };
}

test('every route of the cloud has a line, which fills every field that is named like an id', async () => {
  const visitor = new Owner((await quietCloud()).url);
  const routes = await describedRoutes(visitor);
  expect(routes.map(({ name }) => name).sort()).toEqual([...Object.keys(CALLS), ...SOCKETS].sort());

  const { paths } = await visitor.get('/openapi.json');
  const unfilled = routes.flatMap(({ name, method, path }) => {
    const described = JSON.stringify(paths[path][method.toLowerCase()].requestBody ?? {});
    const fields = described.match(/"(ids?|\w+(Ids?|_ids?))":/g) ?? [];
    return fields
      .filter((field) => !JSON.stringify(EVERY_CALL.filter(([route]) => route === name)).includes(field))
      .map((field) => name + field);
  });
  expect(unfilled).toEqual([]);
});

test("every call works with a restaurant's own ids, and with another's reads, changes and keeps nothing of theirs", async () => {
  const { cloud, a, b, theirs } = await neighbours();
  await theirs.get('hub');
  const before = await rowsWhere(cloud, '=', b.tenantId);
  // Short ids, such as that of the store's one row, are the same in every restaurant. So are their stamps'.
  const isOwn = ({ table, id }: Json) => id?.length > 20 && !(table === 'stamps' && /^\w+ [a-z.]+$/.test(id));
  const secrets: string[] = [B_MARK, ...before.filter(isOwn).map(({ id }) => id)];
  const mistakes: string[] = [];

  for (const [name, call] of EVERY_CALL) {
    const places = placesIn(call);
    const open = places.flatMap(([, isMine], index) => (isMine ? [] : index));
    // None of theirs, each by itself, then all at once: a variant of theirs belongs to an item of theirs.
    for (const borrowed of [[], ...open.map((index) => [index]), ...(open.length > 1 ? [open] : [])]) {
      const { asked, status, reply } = await attempt(name, call, a, theirs, borrowed);
      const tried = `${name} with their [${borrowed.map((index) => places[index]?.[2]).join()}]`;
      const goesThrough = borrowed.every((index) => places[index]?.[3]);
      if (goesThrough ? status !== 200 : !REFUSALS.includes(status))
        mistakes.push(`${tried} gave ${status} ${reply.slice(0, 200)}`);
      const told = secrets.filter((secret) => reply.includes(secret) && !asked.includes(secret));
      if (told.length > 0) mistakes.push(`${tried} told ${told.join()}`);
    }
  }

  expect(mistakes).toEqual([]);
  expect(await rowsWhere(cloud, '=', b.tenantId)).toEqual(before);
  const others = (await rowsWhere(cloud, '!=', b.tenantId)).map((row) => JSON.stringify(row));
  expect(others.filter((row) => secrets.some((secret) => row.includes(secret)))).toEqual([]);
});

test('no list, count or total of one restaurant moves when another opens and trades', async () => {
  const cloud = await quietCloud();
  const a = await openRestaurant(cloud, 'Cafe-A');
  await thingsOf(a).makeAll();
  const paths = [
    ...PLAIN_READS.filter((path) => !path.endsWith('z')),
    '/customers',
    '/reservations?type=all',
  ];
  const readAll = () => Promise.all(paths.map(async (path) => [path, (await a.owner.try('GET', path)).body]));

  const before = await readAll();
  const theirs = thingsOf(await openRestaurant(cloud, B_MARK));
  await theirs.makeAll();
  await theirs.get('hub');
  expect(await readAll()).toEqual(before);
});

test("what a caller chooses for itself may be another restaurant's too, and leads to nothing of theirs", async () => {
  const { cloud, a, b, theirs } = await neighbours();
  const mine = thingsOf(a);
  const key = { 'idempotency-key': 'one-key' };
  await b.owner.post('/settings/categories/add', { title: 'Soups' }, key);
  const before = await rowsWhere(cloud, '=', b.tenantId);
  const [orderId, phone] = [await theirs.get('order'), await theirs.get('phone')];

  const { id } = await a.owner.post('/settings/categories/add', { title: 'Soups' }, key);
  expect(await a.owner.get('/settings/categories')).toMatchObject([{ id }]);
  await a.owner.post('/users/add', { ...OWNER, username: b.credentials.username, name: 'Namesake' });
  await a.owner.post('/reservations/add', {
    ...{ date: new Date(Date.now() + 3_600_000).toISOString(), status: 'booked', peopleCount: 2 },
    ...{ tableId: await mine.get('table'), customer: { fullname: 'Our Guest', phoneNumber: phone } },
  });
  expect(
    await a.owner.post('/pos/create-order', orderOf([await mine.get('item')], { orderId })),
  ).toMatchObject({ tokenNo: 1 });

  // A till's sale is never refused for what it holds, so these ids are kept, as labels.
  const option = async (kind: string) => ({ id: await theirs.get(kind), title: 'Ours', price: 0 });
  const sale = {
    ...{ orderId: await theirs.get('offlineSale'), restaurantId: await mine.get('restaurant') },
    ...{
      soldBy: await mine.get('user'),
      payment: { type: { ...(await option('paymentType')), kind: 'card' }, total: 6 },
    },
  };
  const line = {
    ...{
      menuItemId: await theirs.get('poured'),
      variant: await option('variant'),
      addons: [await option('addon')],
    },
    taxes: [{ ...(await option('tax')), rate: 5, type: 'inclusive' }],
  };
  const { invoiceId } = await a.owner.post('/pos/replay-order', offlineSale(sale, line));

  const reads = [
    ...PLAIN_READS,
    `/customers/${phone}`,
    `/invoices/${invoiceId}/receipt`,
    `/orders/${orderId}/receipt`,
  ];
  for (const path of reads)
    expect(JSON.stringify((await a.owner.try('GET', path)).body)).not.toContain(B_MARK);
  expect(JSON.stringify(await rowsWhere(cloud, '=', a.tenantId))).not.toContain(await theirs.get('category'));
  expect(await rowsWhere(cloud, '=', b.tenantId)).toEqual(before);
});

test('a session opens no other restaurant, whichever parts of its cookie are swapped for theirs', async () => {
  const { cloud, a, b } = await neighbours();
  const [name, token = ''] = a.owner.cookie.split('=');
  const [, session, secret] = token.split('.');
  const [, theirSession] = b.owner.cookie.split('.');

  for (const parts of [
    [b.tenantId, session],
    [b.tenantId, theirSession],
    [a.tenantId, theirSession],
  ]) {
    const forger = Object.assign(new Owner(cloud.url), { cookie: `${name}=${[...parts, secret].join('.')}` });
    await expect(forger.get('/orders')).rejects.toThrow('401');
    await expect(forger.listen()).rejects.toThrow('401');
  }
});

test("a hub's credential opens no other restaurant, whichever parts of it are swapped for theirs", async () => {
  const cloud = await quietCloud();
  const credentialOf = async (mark: string) =>
    (await thingsOf(await openRestaurant(cloud, mark)).get('hubCredential')).split('.');
  const [tenant, hub, secret] = await credentialOf('Cafe-A');
  const [theirTenant, theirHub] = await credentialOf(B_MARK);
  const dial = (...names: unknown[]) => {
    const headers = { authorization: `Bearer ${[...names, secret].join('.')}` };
    return once(new WebSocket(`${cloud.url.replace('http', 'ws')}/api/v1/sync`, { headers }), 'open');
  };

  await dial(tenant, hub);
  await expect(dial(theirTenant, hub)).rejects.toThrow('401');
  await expect(dial(theirTenant, theirHub)).rejects.toThrow('401');
  await expect(dial(tenant, theirHub)).rejects.toThrow('401');
});

test("no view of the socket shows another restaurant's orders or carts, or shows them a cart, even at their till", async () => {
  const { cloud, a, b, theirs } = await neighbours();
  const till = await theirs.get('till');
  const { logId } = await cloud.database.reader(b.tenantId).tenant();
  const queries = Object.keys(WHO_MAY_LISTEN).map(
    (query) => query.replace('till=any', `till=${till}`) || '?',
  );
  const resumed = queries.flatMap((query) => [
    query,
    `${query}&cursor=0`,
    `${query}&cursor=0&logId=${logId}`,
  ]);
  const listeners = await Promise.all(resumed.map((query) => a.owner.listen(query)));
  expect(await b.owner.get('/tills')).toContainEqual(expect.objectContaining({ id: till, online: false }));

  const showCart = async ({ owner, mark }: Restaurant) => {
    const display = await owner.listen(`?view=customer&till=${till}`);
    const cart = { stage: 'sold', saleId: mark, currency: 'USD', total: 5, payment: null, tokenLabel: null };
    (await owner.listen(`?view=orders&till=${till}`)).socket.send(JSON.stringify({ type: 'cart', cart }));
    await expect.poll(() => display.messages).toContainEqual({ type: 'cart', cart });
    return display;
  };
  const theirDisplay = await showCart(b);
  listeners.push(await showCart(a));
  await b.owner.send([await theirs.get('item')]);
  await b.owner.post('/settings/print-setting', { header: B_MARK });
  await theirDisplay.next('changed');
  expect(JSON.stringify(theirDisplay.messages)).not.toContain(a.mark);

  // Every screen is told of this, after all that came before it.
  await a.owner.addTable('Last');
  for (const listener of listeners) {
    expect((await listener.next('changed')).topics).toEqual(['tables']);
    expect(listener.messages.flatMap(({ order, orders }) => order ?? orders ?? [])).toEqual([]);
    expect(JSON.stringify(listener.messages)).not.toMatch(new RegExp(`${B_MARK}|${logId}`));
  }
});
