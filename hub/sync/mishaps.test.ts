import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { DatabaseAway } from '#core/db/engine.ts';
import { linkBareHub } from '#tests/support/bare-hub.ts';
import type { Json } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { scratchFolder } from '#tests/support/engine.ts';
import {
  conflictsAt,
  expectEqualEnds,
  link,
  linkEmptyHub,
  onSqlite,
  openLinkedCafe,
  tenantOf,
} from '#tests/support/linked.ts';
import { signIn, type Owner } from '#tests/support/owner.ts';
import { openCafe, startHub } from '#tests/support/restaurant.ts';
import { Inbox } from './merge/inbox.ts';

const sell = async (till: Owner, dish: string) => till.pay([(await till.send([dish])).orderId]);
const hasHandedIn = (inCloud: Owner) =>
  expect.poll(async () => (await inCloud.get('/hubs')).former[0].handedIn).toBe(true);

function released(name: string) {
  const folder = join(import.meta.dirname, '..', '..', 'tests', 'released');
  const file = join(scratchFolder(), 'servery.db');
  writeFileSync(file, gunzipSync(readFileSync(join(folder, `${name}.db.gz`))));
  const { at } = JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
  return startHub({ ...onSqlite(file), at });
}

test.each(['format-1', 'format-8'])('a restaurant stored in %s reaches the cloud whole', async (name) => {
  const [hub, cloud] = [await released(name), await startCloud()];
  const [atHub, inCloud] = [await signIn(hub.url), await cloud.register()];

  await link(atHub, inCloud);

  expect((await expectEqualEnds(hub, atHub, cloud, inCloud)).invoices).not.toEqual([]);
  expect(await conflictsAt(inCloud)).toEqual([]);
});

describe('a hub that has handed in', () => {
  test('keeps the dishes and staff that it added offline when it is linked again', async () => {
    const { atHub, inCloud, internet, expectEqual } = await openLinkedCafe();
    internet.cut();
    await atHub.addItem({ title: 'Special', price: 20 });
    const { credentials } = await atHub.addStaff(['POS']);
    await inCloud.post(`/hubs/${(await inCloud.get('/hubs')).linked.id}/unlink`);
    internet.mend();
    await expect
      .poll(() => atHub.get('/cloud/status'))
      .toMatchObject({ standing: 'unlinked', online: false });
    await expect(signIn(inCloud.url, credentials)).rejects.toThrow('401');

    await link(atHub, inCloud);

    await expectEqual();
    expect(await atHub.get('/menu-items')).toContainEqual(expect.objectContaining({ title: 'Special' }));
    for (const { url } of [atHub, inCloud]) await signIn(url, credentials);
  });

  test('loses no real sale to the practice invoice that it had cleared offline', async () => {
    const { atHub, inCloud, burger, fries, internet, inStep } = await openLinkedCafe();
    await sell(atHub, burger);
    await inStep();
    internet.cut();
    await atHub.post('/go-live', { sales: 'clear', confirmation: 'delete 1 order' });
    const { invoiceId } = await sell(atHub, fries);
    await linkEmptyHub(inCloud);

    internet.mend();
    await hasHandedIn(inCloud);

    expect(await conflictsAt(inCloud)).toEqual([]);
    await inCloud.get(`/invoices/${invoiceId}/receipt`);
  });

  test('passes a late first copy on to its successor, each order in its own epoch', async () => {
    const cloud = await startCloud();
    const inCloud = await cloud.register();
    const { owner: old, burger, inDatabase } = await openCafe({}, onSqlite());
    await sell(old, burger);
    await inDatabase((db) => db.updateTenant({ epoch: 7 }));
    await sell(old, burger);
    const internet = await link(old, inCloud, (line) => line.cut());
    const { hub, atHub } = await linkEmptyHub(inCloud);

    internet.mend();
    await hasHandedIn(inCloud);

    const { orders = [] } = await expectEqualEnds(hub, atHub, cloud, inCloud);
    expect(orders.map(({ epoch }) => epoch)).toEqual([0, 7]);
  });
});

describe('an inbox', () => {
  const origin = 'a'.repeat(12);
  const made = (count: number, title: unknown) => ({
    stamp: `${String(count).padStart(15, '0')}-0000-${origin}`,
    epoch: 0,
    changes: [
      {
        table: 'categories',
        id: randomUUID(),
        kind: 'insert',
        fields: { title, position: 0, sample: false, archivedAt: null },
      },
    ],
  });
  const batchOf = (transactions: Json[]) =>
    ({ type: 'batch', from: null, to: { seq: 1, copyAt: null }, more: false, transactions }) as const;

  async function openInbox(beforeMerging = () => {}) {
    const cloud = await startCloud();
    const tenantId = tenantOf(await cloud.register());
    const inbox = new Inbox(
      cloud.database,
      tenantId,
      { origin, logId: 'log' },
      {
        isCloud: true,
        admit: async (_db, transactions) => (beforeMerging(), transactions),
        received: async () => {},
        stored: () => {},
      },
    );
    const kept = () => cloud.database.reader(tenantId).findAll('setAside', {}, 'id');
    const keep = (all: Json[]) =>
      cloud.database.write(tenantId, (db) =>
        db.insert(
          'setAside',
          all.map((sent) => ({ id: sent.stamp, sent, sender: origin, reason: 'Sample', keptAt: 0 })),
        ),
      );
    return { inbox, kept, keep };
  }

  test.each([
    ['full', Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' })],
    ['away', new DatabaseAway('Connection terminated')],
  ])('does not blame a record for a database that is %s for a moment', async (_, trouble) => {
    const failures = [new Error('deadlock detected'), trouble];
    const { inbox, kept } = await openInbox(() => {
      const failure = failures.shift();
      if (failure) throw failure;
    });

    await expect(inbox.receive(batchOf([made(1, 'Soups')]))).rejects.toBe(trouble);

    expect(await kept()).toEqual([]);
  });

  test('tries a pile of hopeless records a part at a time, and gets to the good one behind them', async () => {
    const { inbox, kept, keep } = await openInbox();
    const hopeless = Array.from({ length: 60 }, (_, count) => ({ stamp: made(count, '').stamp }));
    await keep([...hopeless, made(99, 'Soups')]);

    await inbox.retrySetAside(() => true);
    expect(await kept()).toHaveLength(61);
    await inbox.retrySetAside(() => false);
    expect(await kept()).toHaveLength(61);
    await inbox.retrySetAside(() => true);
    expect(await kept()).toHaveLength(60);
  });
});

test('the cloud hangs up on a batch of more records than any hub sends at once', async () => {
  const inCloud = await (await startCloud()).register();
  const hub = await linkBareHub(inCloud);
  const changes = Array.from({ length: 20_001 }, () => ({ table: 'orders', id: '', kind: '', fields: {} }));

  const acknowledged = hub.send([changes]).catch(() => hub.listener.closed);

  expect(await Promise.race([hub.listener.closed, acknowledged])).toBe(4000);
});

test('orders of 500 lines arrive whole, and so does a clearing too large for one batch', async () => {
  const { atHub, inCloud, burger, expectEqual } = await openLinkedCafe();
  const lines = Array.from({ length: 500 }, () => burger);
  for (let count = 0; count < 5; count++) await atHub.pay([(await atHub.send(lines)).orderId]);
  expect((await expectEqual()).billLines).toHaveLength(2500);

  await atHub.post('/go-live', { sales: 'clear', confirmation: 'delete 5 orders' });
  await sell(atHub, burger);

  expect((await expectEqual()).billLines).toHaveLength(1);
  expect(await conflictsAt(inCloud)).toEqual([]);
});

test('a hub whose disk is full still sends its sales, and takes in what waited once there is room', async () => {
  const { hub, atHub, inCloud, burger, internet, expectEqual } = await openLinkedCafe();
  const limitPages = (pages: number) =>
    sql.raw(`pragma max_page_count = ${pages}`).execute(hub.engine.kysely);
  internet.cut();
  const lines = Array.from({ length: 500 }, () => burger);
  for (let count = 0; count < 4; count++) await atHub.send(lines);
  for (let count = 0; count < 60; count++) await inCloud.addTable(`Table ${count}`);
  await limitPages(1);

  internet.mend();

  await expect.poll(async () => (await atHub.get('/cloud/status')).problem).toMatch(/could not store/);
  await expect.poll(async () => (await inCloud.openOrders()).length).toBe(4);
  await limitPages(1_000_000);
  await expectEqual();
  expect(await conflictsAt(inCloud)).toEqual([]);
});

test('a hub whose clock was once in another century goes on syncing', async () => {
  const { atHub, burger, inCloud, expectEqual } = await openLinkedCafe({ at: Date.UTC(2165, 0, 1) });

  await sell(atHub, burger);

  expect((await expectEqual()).invoices).toHaveLength(1);
  expect(await conflictsAt(inCloud)).toEqual([]);
});

test('a heap of bookings for one table is kept, without a conflict for every pair', async () => {
  const { atHub, inCloud, atTable, inDatabase, expectEqual } = await openLinkedCafe();
  await atHub.book(atTable.tableId, '5550100200');

  await inDatabase(async (db) => {
    const [booking] = await db.findAll('reservations', {}, 'id');
    const later = { startsAt: db.now + 3_600_000, endsAt: db.now + 7_200_000 };
    for (let count = 0; count < 40; count++)
      await db.insert('reservations', { ...(booking as Json), ...later, id: randomUUID() });
  });

  const { reservations, conflicts } = await expectEqual();
  expect(reservations).toHaveLength(41);
  expect(conflicts?.length).toBeLessThanOrEqual(200);
  expect(await conflictsAt(inCloud)).not.toEqual([]);
});
