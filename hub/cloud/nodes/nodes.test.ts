import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { Database, type Commit } from '#core/db/database.ts';
import { openPostgres } from '#core/db/postgres.ts';
import type { Json, Listener } from '#tests/support/client.ts';
import { startCloud, type TestCloud } from '#tests/support/cloud.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { orderOf, Owner, OWNER } from '#tests/support/owner.ts';
import { startPostgres } from '#tests/support/postgres.ts';

/** Then only a notification can wake a node. */
const NO_BEATS = { nodeBeatMs: 3_600_000 };
const QUICK = { nodeBeatMs: 200 };

/** The same session, sent to another node. */
const at = ({ url }: TestCloud, { cookie }: Owner) => Object.assign(new Owner(url), { cookie });

async function twoNodes(options: Parameters<typeof startCloud>[0] = NO_BEATS) {
  const a = await startCloud(options);
  const b = await startCloud({ ...options, openEngine: a.openEngine });
  const onA = await a.register();
  const { id: tea } = await onA.addItem({ title: 'Tea', price: 2 });
  const [tenantId = ''] = await a.database.tenantIds();
  return { a, b, onA, onB: at(b, onA), tea, tenantId };
}

const ofType = ({ messages }: Listener, ...types: string[]): Json[] =>
  messages.filter(({ type }) => types.includes(type));

function cartOf(lines: number) {
  const line = { title: 'Thé à la menthe 🍵', details: [], image: null, quantity: 1, amount: 2 };
  const totals = { subtotal: 2 * lines, taxTotal: 0, total: 2 * lines, taxes: [] };
  const keyed = Array.from({ length: lines }, () => ({ ...line, key: randomUUID() }));
  return { stage: 'ringing', currency: 'USD', lines: keyed, ...totals };
}

describe.runIf(inject('postgresUrl'))('two nodes on one database', () => {
  test('screens that join in a rush on both nodes get every order once, in the order of the log', async () => {
    const { onA, onB, tea } = await twoNodes();
    const screens = [await onA.listen(), await onB.listen()];
    const ring = async (till: Owner, other: Owner) => {
      for (let order = 0; order < 15; order++) {
        await till.send([tea]);
        if (order % 5 === 2) screens.push(await other.listen());
      }
    };
    await Promise.all([ring(onA, onB), ring(onA, onB), ring(onB, onA), ring(onB, onA)]);

    for (const screen of screens) {
      const tokens = () =>
        ofType(screen, 'snapshot', 'new_order', 'order_update')
          .flatMap(
            ({ order, orders }) => orders?.toSorted((x: Json, y: Json) => x.token_no - y.token_no) ?? order,
          )
          .map(({ token_no }) => token_no);
      await expect.poll(tokens).toEqual(Array.from({ length: 60 }, (_, index) => index + 1));
      const seqs = screen.messages.flatMap(({ seq }) => seq ?? []);
      expect(seqs).toEqual(seqs.toSorted((x, y) => x - y));
    }
  });

  test('a price changed on one node is announced and charged on the other, and stock and reports agree', async () => {
    const { a, b, onA, onB, tea } = await twoNodes();
    const sell = async (till: Owner) => till.pay([(await till.send([tea])).orderId]);
    const stock = (ml: number) => ({ name: 'Gin', total_quantity_ml: ml });
    const screen = await onB.listen();
    await sell(onB);
    await onB.post('/alchoholinventory/addandupdate', stock(700));
    await onB.get('/alchoholinventory');
    for (const node of [a, b]) node.passTime(2 * 24 * 60 * 60 * 1000);
    await Promise.all([a.chores.runAll(), b.chores.runAll()]);

    await onA.post(`/menu-items/update/${tea}`, { title: 'Tea', price: 3 });
    await onA.post('/alchoholinventory/addandupdate', stock(300));
    expect((await screen.next('changed')).topics).toEqual(['menu']);
    await sell(onB);
    for (const owner of [onA, onB]) {
      expect(await owner.get('/reports?type=last_7days')).toMatchObject({ revenueTotal: 5 });
      expect(await owner.get('/alchoholinventory')).toMatchObject([{ total_quantity_ml: 1000 }]);
    }
  });

  test('signing out, or being deleted, on one node closes the sockets on the other', async () => {
    const { b, onA, onB, tea } = await twoNodes();
    const [leaving, sacked] = [await onA.addStaff(['POS']), await onA.addStaff(['POS'])];
    const sockets = [await at(b, leaving).listen(), await at(b, sacked).listen()];
    const staying = await onB.listen();

    await leaving.post('/auth/signout');
    expect(await sockets[0]?.closed).toBe(4401);
    await onA.delete(`/users/delete/${sacked.credentials.username}`);
    expect(await sockets[1]?.closed).toBe(4401);
    await onA.send([tea]);
    await staying.next('new_order');
  });

  test('a hub on one node sells to, takes prices from, and is revoked by a manager on the other', async () => {
    const a = await startCloud(NO_BEATS);
    const b = await startCloud({ ...NO_BEATS, openEngine: a.openEngine });
    const { atHub, inCloud, burger } = await openLinkedCafe({ cloud: a });
    const manager = at(b, inCloud);
    const [till, office] = [await atHub.listen(), await manager.listen()];

    const { orderId } = await atHub.send([burger]);
    expect((await office.next('new_order')).order.id).toBe(orderId);
    await manager.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 9 });
    await expect.poll(() => till.messages).toContainEqual({ type: 'changed', topics: ['menu'] });
    await manager.post(`/hubs/${(await manager.get('/hubs')).linked.id}/revoke`);
    await expect.poll(() => atHub.get('/cloud/status')).toMatchObject({ standing: 'revoked' });
  });

  test('a node follows a restaurant only while something on it listens', async () => {
    const { b, onA, onB, tea, tenantId } = await twoNodes();
    const other = await b.register({ ...OWNER, username: 'other@example.com' });
    const witness = await other.listen();
    const heard: Commit[] = [];
    b.database.onCommit((commit) => {
      if (commit.db.tenantId === tenantId) heard.push(commit);
    });
    (await onB.listen()).socket.close();
    await expect.poll(() => b.database.feed.watched()).not.toContain(tenantId);
    heard.length = 0;

    await onA.send([tea]);
    await Object.assign(new Owner(onA.url), { cookie: other.cookie }).addTable('T1');
    await witness.next('changed');
    expect(heard).toEqual([]);

    onTestFinished(b.database.watch(tenantId));
    const { id } = await onA.post('/tills/register');
    await expect
      .poll(() => heard.flatMap(({ writes }) => writes))
      .toContainEqual({ tableName: 'tills', rowId: id, kind: 'insert', fields: {} });
  });

  test("a till's cart, however long, reaches its display on another node, and leaves with the till's node", async () => {
    const { a, onA, onB } = await twoNodes();
    const { id } = await onA.post('/tills/register');
    const till = await onA.listen(`?view=orders&till=${id}`);
    const display = await onB.listen(`?view=customer&till=${id}`);
    const shown = (screen: Listener) => () => ofType(screen, 'cart').at(-1)?.cart;

    const cart = cartOf(500);
    till.socket.send(JSON.stringify({ type: 'cart', cart }));
    await expect.poll(shown(display)).toMatchObject({ lines: cart.lines, total: 1000 });
    expect(await onB.get('/tills')).toMatchObject([{ id, online: true }]);
    const newNode = await startCloud({ openEngine: a.openEngine });
    const late = await at(newNode, onA).listen(`?view=customer&till=${id}`);
    await expect.poll(shown(late)).toMatchObject({ total: 1000 });

    await a.restart();
    await expect.poll(shown(display)).toEqual({ stage: 'idle' });
    expect(await onB.get('/tills')).toMatchObject([{ id, online: false }]);
  });

  test('a change that no node announced is found by the next sweep', async () => {
    const { a, onB, tea, tenantId } = await twoNodes(QUICK);
    const screen = await onB.listen();
    const silent = new Database(a.openEngine());
    await silent.write(tenantId, (db) => db.update('menuItems', tea, { title: 'Chai' }));
    await silent.close();
    await expect.poll(() => screen.messages).toContainEqual({ type: 'changed', topics: ['menu'] });
  });

  test('a screen is made to start afresh when the log cannot say what it missed', async () => {
    const { a, onA, onB, tea, tenantId } = await twoNodes();
    const screen = await onB.listen();
    await sql`update tenants set seq = seq + 1000 where id = ${tenantId}`.execute(a.engine.kysely);
    await onA.send([tea]);
    expect(await screen.closed).toBe(1006);
    expect((await (await onB.listen()).next('snapshot')).orders).toHaveLength(1);
  });

  test('what happened while the nodes could not hear each other is caught up, a sign-out too', async () => {
    const { a, b, onA, onB, tea } = await twoNodes({ ...QUICK, logger: false });
    const cashier = await onA.addStaff(['POS']);
    const [kitchen, till] = [await onB.listen(), await at(b, cashier).listen()];

    await sql`select pg_terminate_backend(pid) from pg_stat_activity
      where application_name = 'servery line ' || current_schema()`.execute(a.engine.kysely);
    await cashier.post('/auth/signout');
    await onA.send([tea]);
    expect(await till.closed).toBe(4401);
    expect((await kitchen.next('new_order')).order.token_no).toBe(1);
    for (const node of [a, b])
      await expect.poll(async () => (await fetch(`${node.url}/readyz`)).status).toBe(200);
  });

  test('a chore falls to one node, and to another when that one stops', async () => {
    const { a, b } = await twoNodes();
    const ranOn: string[] = [];
    const [first, second] = [a.chores, b.chores];
    first.add({ name: 'count', everyMs: 1000, run: async () => void ranOn.push('a') });
    second.add({ name: 'count', everyMs: 1000, run: async () => void ranOn.push('b') });

    for (const chores of [first, second, first, second]) await chores.runAll();
    expect(ranOn).toEqual(['a', 'a']);
    await a.restart();
    await expect.poll(() => second.runAll().then(() => ranOn.at(-1))).toBe('b');
  });

  test('while PostgreSQL is down the nodes say so and stay up, and then carry on with nothing lost', async () => {
    const postgres = await startPostgres({ durable: false });
    onTestFinished(postgres.remove);
    const openEngine = () => openPostgres(postgres.url, { poolSize: 2 });
    const { a, onA, onB, tea } = await twoNodes({ ...QUICK, openEngine, logger: false });
    const kitchen = await onB.listen();
    const statusOf = async (path: string) => (await fetch(a.url + path)).status;
    const orders = Array.from({ length: 30 }, () => orderOf([tea], { orderId: randomUUID() }));
    const send = (order: object) => onA.try('POST', '/pos/create-order', order);

    const rush = orders.map(send);
    await Promise.race(rush);
    await postgres.crash();
    for (const { status } of await Promise.all(rush)) expect([200, 503]).toContain(status);
    expect(await send(orderOf([tea]))).toMatchObject({
      status: 503,
      body: { message: expect.stringContaining('The database is not answering') },
    });
    expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);

    await postgres.start();
    await expect.poll(() => statusOf('/readyz')).toBe(200);
    for (const { status } of await Promise.all(orders.map(send))) expect(status).toBe(200);
    // A node that lost the database while telling of an order drops the socket, and a screen then resumes.
    const sockets = [kitchen];
    const told = (...types: string[]) => sockets.flatMap((socket) => ofType(socket, ...types));
    async function newOrders() {
      const cursor = told('snapshot', 'new_order').at(-1).seq;
      if (sockets.every(({ socket }) => socket.readyState === socket.CLOSED))
        sockets.push(await onB.listen(`?cursor=${cursor}`));
      return told('new_order').map(({ order }) => order.id);
    }
    await expect.poll(newOrders).toHaveLength(30);
    expect(new Set(await newOrders()).size).toBe(30);
  });

  test('many more restaurants than connections all sell at once, with screens on the other node', async () => {
    const one = await startCloud();
    const { rows } = await sql<{ name: string }>`select current_schema() as name`.execute(one.engine.kysely);
    const url = `${String(inject('postgresUrl'))}&options=${encodeURIComponent(`-c search_path=${rows[0]?.name}`)}`;
    const openEngine = () => openPostgres(url, { poolSize: 1 });
    const [a, b] = [await startCloud({ openEngine }), await startCloud({ openEngine })];

    const serve = async (number: number) => {
      const owner = await a.register({ ...OWNER, username: `owner${number}@example.com` });
      const screen = await at(b, owner).listen();
      const { id } = await owner.addItem({ title: `Dish ${number}`, price: 2 });
      await Promise.all([owner.send([id]), at(b, owner).send([id]), owner.addStaff(['POS'])]);
      await expect.poll(() => ofType(screen, 'new_order')).toHaveLength(2);
    };
    await Promise.all([1, 2, 3, 4, 5].map(serve));
  });
});
