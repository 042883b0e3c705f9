import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { TABLE_KINDS, type TableName } from '#core/db/tables.ts';
import { dialCloud, linkBareHub } from '#tests/support/bare-hub.ts';
import type { Json } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { conflictsAt, openLinkedCafe, recordsOf, tenantOf } from '#tests/support/linked.ts';
import { OWNER, signIn } from '#tests/support/owner.ts';
import { uploadPhoto } from '#tests/support/photo.ts';
import { startBilledCloud } from '#tests/support/stripe/billed-cloud.ts';

const category = (title: unknown, id: string = randomUUID()) => ({
  ...{ table: 'categories', id, kind: 'insert' },
  fields: { title, position: 0, sample: false, archivedAt: null },
});
const titlesOf = (rows: Json[]) => rows.map(({ title }) => title).sort((a, b) => a.localeCompare(b));
const changesIn = (message: Json): Json[] =>
  (message.transactions ?? []).flatMap(({ changes }: Json) => changes);

async function cloudWithABareHub() {
  const cloud = await startCloud();
  const inCloud = await cloud.register();
  const db = () => cloud.database.reader(tenantOf(inCloud));
  return { cloud, inCloud, db, hub: await linkBareHub(inCloud) };
}

describe('a record that is rejected', () => {
  test('blocks nothing, is kept with what depends on it, and is shown at both ends', async () => {
    const { atHub, inCloud, cloud, burger, fries, internet, inStep } = await openLinkedCafe();
    internet.meddle = (message) => {
      for (const { table, fields } of changesIn(message))
        if (table === 'orderItems' && fields.title === 'Fries') fields.quantity = 'many';
      return [message];
    };
    const spoilt = await atHub.send([burger, fries]);
    await atHub.setItems(spoilt.orderId, 'preparing');
    await atHub.send([burger]);
    await inStep();

    expect((await inCloud.openOrders()).map(({ token_no }) => token_no)).toEqual([2]);
    const kept = await cloud.database.reader(tenantOf(inCloud)).findAll('setAside', {}, 'id');
    expect(kept.map(({ sent }) => changesIn({ transactions: [sent] }).length)).toEqual([3, 2, 2]);
    expect(await conflictsAt(atHub)).toContainEqual(
      expect.stringMatching(/^The cloud could not take in the order with token 1 from the hub \(quantity: /),
    );
    expect(await conflictsAt(inCloud)).toEqual(await conflictsAt(atHub));
  });

  test('by the database itself is set aside too, and goes in once it can', async () => {
    const { atHub, inCloud, cloud, burger, internet, inStep, expectEqual } = await openLinkedCafe();
    await atHub.pay([(await atHub.send([burger])).orderId]);
    const [invoice] = (await expectEqual()).invoices ?? [];
    const invoices = cloud.database.acrossRestaurants;
    await invoices
      .insertInto('invoices')
      .values({
        ...invoice,
        id: 'in the way',
        number: 2,
        tenantId: tenantOf(inCloud),
        taxes: '[]',
        seller: '{}',
      })
      .execute();

    internet.cut();
    await atHub.pay([(await atHub.send([burger])).orderId]);
    await atHub.addTable('After it');
    internet.mend();
    await inStep();
    expect(await inCloud.get('/settings/store-tables')).toHaveLength(2);
    expect(await conflictsAt(atHub)).toEqual([expect.stringMatching(/could not take in.*unique/i)]);

    await invoices.deleteFrom('invoices').where('id', '=', 'in the way').execute();
    internet.cut();
    internet.mend();
    await expect.poll(() => conflictsAt(atHub)).toEqual([]);
    expect((await expectEqual()).invoices).toHaveLength(2);
  });

  test.each([
    ['text that PostgreSQL cannot hold', category('a\0b'), /NUL/],
    ['a missing field', { ...category('Soups'), fields: { title: 'Soups' } }, /position/],
    [
      'the deletion of the store',
      { table: 'store', id: 'store', kind: 'delete', fields: {} },
      /never deleted/,
    ],
    [
      'an unknown time zone',
      { table: 'store', id: 'store', kind: 'update', fields: { timeZone: 'Mars/Olympus' } },
      /time zone/,
    ],
    [
      'a page passed off as a photo',
      {
        table: 'photos',
        id: 'a'.repeat(64),
        kind: 'insert',
        fields: { contentType: 'text/html', bytes: '', createdAt: 0 },
      },
      /contentType/,
    ],
    [
      'a photo under the wrong hash',
      {
        table: 'photos',
        id: 'a'.repeat(64),
        kind: 'insert',
        fields: { contentType: 'image/png', bytes: 'AAAA', createdAt: 0 },
      },
      /damaged/,
    ],
  ])('names its fault: %s', async (_, change, reason) => {
    const { inCloud, hub } = await cloudWithABareHub();

    await hub.send([[change, category('Drinks')]]);

    expect(titlesOf(await inCloud.get('/settings/categories'))).toEqual(['Drinks']);
    expect(await conflictsAt(inCloud)).toEqual([expect.stringMatching(reason)]);
  });
});

describe('releases', () => {
  test('an older hub takes what it knows from a later cloud, keeps the rest, and says that it should be upgraded', async () => {
    const { atHub, inCloud, burger, internet, inStep, inDatabase } = await openLinkedCafe();
    internet.meddle = (message, from) => {
      if (from === 'hub' || !changesIn(message).some(({ table }) => table === 'menuItems')) return [message];
      const [{ changes }] = message.transactions;
      changes[0].fields.spiceLevel = 3;
      changes.push({ table: 'loyaltyCards', id: 'one', kind: 'insert', fields: { points: 5 } });
      return [
        { type: 'weather', sunny: true },
        { ...message, priority: 'high' },
      ];
    };

    await inCloud.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 9 });
    await inStep();

    expect(await atHub.get(`/menu-items/${burger}`)).toMatchObject({ price: 9 });
    expect(JSON.stringify(await inDatabase((db) => db.findAll('setAside', {}, 'id')))).toMatch(
      /spiceLevel.*points|points.*spiceLevel/,
    );
    expect(await conflictsAt(inCloud)).toEqual([
      expect.stringMatching(/^The hub runs Servery .* until it is upgraded/),
    ]);
  });

  test('the two speak the latest version that both know, and say so when there is none', async () => {
    const inCloud = await (await startCloud()).register();

    const later = await linkBareHub(inCloud, { protocols: [1, 2] });
    expect(await later.listener.next('welcome')).toMatchObject({ protocol: 1 });

    const { listener } = await linkBareHub(inCloud, { protocols: [2] });
    expect(await listener.closed).toBe(4000);
    expect(listener.messages).toEqual([]);
  });
});

describe('what a hub cannot do', () => {
  test("it cannot change the owner's way into the cloud, even by a twin", async () => {
    const { cloud, inCloud, db, hub } = await cloudWithABareHub();
    const { credentials } = await inCloud.addStaff(['POS']);
    await inCloud.post(`/users/update-password/${credentials.username}`, { password: 'known to the hub' });
    const intruder = await signIn(cloud.url, { ...credentials, password: 'known to the hub' });
    const [staff] = await db().findAll('users', { username: credentials.username }, 'id');
    const owner = (fields: object, kind = 'update') => ({ table: 'users', id: hub.ownerId, kind, fields });

    await hub.send([
      [owner({ passwordHash: staff?.passwordHash, name: 'Renamed' })],
      [owner({ archivedAt: 1, role: 'user', username: 'other@example.com' })],
      [owner({}, 'delete')],
      [{ table: 'users', id: staff?.id, kind: 'update', fields: { role: 'admin' } }],
    ]);
    await hub.send([
      [{ table: 'users', id: staff?.id, kind: 'update', fields: { username: OWNER.username } }],
    ]);

    await expect(signIn(cloud.url, { ...OWNER, password: 'known to the hub' })).rejects.toThrow('401');
    expect((await intruder.try('GET', '/users')).status).toBe(401);
    expect(await (await signIn(cloud.url)).get('/users')).toMatchObject([
      { username: OWNER.username, role: 'admin' },
    ]);
  });

  test('it cannot write a local record: no session, no subscription, no other hub', async () => {
    const { db, hub } = await cloudWithABareHub();
    const local = Object.entries(TABLE_KINDS).flatMap(([table, kind]) =>
      kind === 'local' ? (table as TableName) : [],
    );

    await hub.send(
      [...local, 'tenants', 'changes', '__proto__'].map((table) => [
        { table, id: 'planted', kind: 'insert', fields: {} },
      ]),
    );

    for (const table of local) expect([table, await db().find(table, 'planted')]).toEqual([table, undefined]);
    expect(await db().findAll('setAside', {}, 'id')).toHaveLength(local.length + 3);
  });

  test("knowing all of another restaurant's ids, it reads, changes and refers to nothing of theirs", async () => {
    const cloud = await startCloud();
    const theirs = await openLinkedCafe({ cloud });
    const photo = await uploadPhoto(theirs.inCloud, theirs.burger, 'blue');
    await theirs.atHub.book(theirs.atTable.tableId, '5550100200');
    await theirs.atHub.pay([(await theirs.atHub.send([theirs.burger])).orderId]);
    const before = await theirs.expectEqual();
    const tenantId = tenantOf(theirs.inCloud);
    const { logId, origin } = await cloud.database.reader(tenantId).tenant();
    const hubId = (await theirs.inCloud.get('/hubs')).linked.id;

    const ours = await cloud.register({ ...OWNER, username: 'other@example.com' }, { biz_name: 'Other' });
    const soup = await ours.addItem({ title: 'Soup', price: 5 });
    const hub = await linkBareHub(ours, { tenantId, logId, origin, holds: { logId, seq: 0, copyAt: null } });
    const rows = Object.entries(before).flatMap(([table, all]) =>
      all.map(({ id }) => ({ table, id, tenantId })),
    );
    await hub.send([
      ...rows.map((row) => [{ ...row, kind: 'update', fields: { title: 'Taken', revision: 99, tenantId } }]),
      ...rows.map((row) => [{ ...row, kind: 'delete', fields: {} }]),
      [{ ...category('Planted'), fields: { ...category('Planted').fields, tenantId } }],
      [{ table: 'menuItems', id: soup.id, kind: 'update', fields: { image: photo } }],
      [{ table: 'menuItems', id: soup.id, kind: 'update', fields: { image: photo.split('.').at(-1) } }],
    ]);

    expect(await recordsOf(cloud.database, tenantId)).toEqual(before);
    await expect.poll(() => JSON.stringify(hub.listener.messages)).toContain('Soup');
    expect(JSON.stringify(hub.listener.messages)).not.toMatch(/Burger|Test Kitchen|5550100200/);
    expect((await fetch(cloud.url + (await ours.get(`/menu-items/${soup.id}`)).image)).status).toBe(404);
    const [, , secret] = hub.credential.split('.');
    await expect(dialCloud(cloud.url, `${tenantId}.${hubId}.${secret}`)).rejects.toThrow('401');
    await expect(dialCloud(cloud.url, hub.credential.replace(tenantOf(ours), tenantId))).rejects.toThrow(
      '401',
    );
    expect(await theirs.expectEqual()).toEqual(before);
  });

  test('it cannot use up the clock, or claim a later epoch than it was given', async () => {
    const { inCloud, db, hub } = await cloudWithABareHub();

    await hub.send([[category('Too late')]], { stamp: `${'9'.repeat(15)}-9999-${'a'.repeat(12)}` });
    await hub.send([[category('Drinks')]], { epoch: Number.MAX_SAFE_INTEGER });

    expect(titlesOf(await inCloud.get('/settings/categories'))).toEqual(['Drinks']);
    const logged = await db()
      .selectFrom('changes')
      .select('epoch')
      .where('tableName', '=', 'categories')
      .execute();
    expect(logged).toEqual([{ epoch: hub.epoch }]);
  });
});

test('a lapsed subscription stops neither the hub nor its sync, and loses nothing', async () => {
  const cloud = await startBilledCloud();
  const { atHub, inCloud, burger, internet, expectEqual } = await openLinkedCafe({ cloud });
  await cloud.subscribe(inCloud);
  await cloud.lapse(inCloud);
  expect((await inCloud.try('GET', '/reports?type=today')).status).toBe(403);

  internet.cut();
  internet.mend();
  await atHub.pay([(await atHub.send([burger])).orderId]);

  expect((await expectEqual()).invoices).toHaveLength(1);
  await cloud.subscribe(inCloud);
  expect(await inCloud.get('/reports?type=today')).toMatchObject({ revenueTotal: 8 });
});
