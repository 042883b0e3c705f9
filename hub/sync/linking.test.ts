import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { Client, type Json } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { startInternet } from '#tests/support/internet.ts';
import {
  conflictsAt,
  expectEqualEnds,
  inStep,
  link,
  linkEmptyHub,
  onSqlite,
  openLinkedCafe,
  recordsOf,
  tenantOf,
} from '#tests/support/linked.ts';
import { OWNER, orderOf, signIn } from '#tests/support/owner.ts';
import { uploadPhoto } from '#tests/support/photo.ts';
import { openCafe, openRestaurant, startHub } from '#tests/support/restaurant.ts';

const bytesAt = async (url: string) => Buffer.from(await (await fetch(url)).arrayBuffer());

describe('linking', () => {
  test("a hub with history joins a new account: its settings stand, and each end keeps the owner's password", async () => {
    const { hub, owner: atHub, burger, tenantId } = await openCafe({ currency: 'EUR' }, onSqlite());
    await atHub.pay([(await atHub.send([burger])).orderId]);
    const photo = await uploadPhoto(atHub, burger, 'red');
    const cook = await atHub.addStaff(['KITCHEN']);
    // History that is older than the log.
    await hub.database.trimLog(tenantId, Date.now() + 1, 1000);
    const cloud = await startCloud();
    const cloudPassword = { ...OWNER, password: 'another password' };
    const inCloud = await cloud.register(cloudPassword, { biz_name: 'Just Registered' });

    const internet = await link(atHub, inCloud);
    await expectEqualEnds(hub, atHub, cloud, inCloud);

    expect(await inCloud.get('/settings/store-setting')).toMatchObject({
      storeName: 'Test Kitchen',
      currency: 'EUR',
    });
    expect(await inCloud.get('/reports?type=today')).toMatchObject({ ordersCount: 1, revenueTotal: 8 });
    expect((await inCloud.get('/settings/payment-types')).map(({ title }: Json) => title)).toEqual([
      'Cash',
      'Card',
    ]);
    expect(await inCloud.get('/users')).toHaveLength(2);
    const { image } = await inCloud.get(`/menu-items/${burger}`);
    expect(await bytesAt(cloud.url + image)).toEqual(await bytesAt(hub.url + photo));
    await signIn(cloud.url, cook.credentials);
    await signIn(cloud.url, cloudPassword);
    await signIn(hub.url, OWNER);
    await expect(signIn(cloud.url, OWNER)).rejects.toThrow('401');
    expect(await conflictsAt(atHub)).toEqual([]);
    expect(JSON.stringify(internet.heard)).not.toMatch(new RegExp(`${tenantId}|${tenantOf(inCloud)}`));
    expect(await atHub.get('/cloud/status')).toMatchObject({ linked: true, online: true, pending: 0 });
  });

  test('an empty hub is filled from the cloud, and its staff then sign in and sell with no internet', async () => {
    const cloud = await startCloud();
    const inCloud = await cloud.register();
    const { id: soup } = await inCloud.addItem({ title: 'Soup', price: 5 });
    const cashier = await inCloud.addStaff(['POS']);
    const first = await inCloud.pay([(await inCloud.send([soup])).orderId]);
    const open = await inCloud.send([soup]);

    const { hub, atHub, internet } = await linkEmptyHub(inCloud);
    await expectEqualEnds(hub, atHub, cloud, inCloud);
    internet.cut();

    const till = await signIn(hub.url, cashier.credentials);
    expect((await till.send([soup])).tokenNo).toBe(3);
    const { invoiceNo } = await till.pay([open.orderId]);
    expect([first.invoiceNo, invoiceNo]).toEqual(['A-000001', expect.stringMatching(/^B[A-Z]{6}-000001$/)]);
    expect(
      (await new Client(hub.url).try('POST', '/auth/signup', { biz_name: 'Other', ...OWNER })).status,
    ).toBe(409);
  });

  test("a hub that was only signed up takes the cloud's restaurant, and both owners can sign in", async () => {
    const cloud = await startCloud();
    const cloudOwner = { ...OWNER, username: 'head-office@example.com' };
    const inCloud = await cloud.register(cloudOwner, { biz_name: 'Cloud Cafe' });
    await inCloud.addItem({ title: 'Soup', price: 5 });
    const { hub, owner: atHub } = await openRestaurant({}, onSqlite());

    await link(atHub, inCloud);
    await expectEqualEnds(hub, atHub, cloud, inCloud);

    const { storeSettings, paymentTypes, menuItems } = await atHub.get('/pos/init');
    expect([storeSettings.store_name, paymentTypes.length, menuItems.length]).toEqual(['Cloud Cafe', 2, 1]);
    await signIn(hub.url, cloudOwner);
    const hubsAdmin = await signIn(cloud.url, OWNER);
    expect((await hubsAdmin.try('POST', '/hubs/link-code')).body.message).toMatch(/who registered/);
  });

  test('two restaurants are not merged: the refusal says why, nothing changes, and the code is still good', async () => {
    const cloud = await startCloud();
    const inCloud = await cloud.register();
    await inCloud.addItem({ title: 'Soup', price: 5 });
    const { hub, owner: atHub, tenantId, burger } = await openCafe({}, onSqlite());
    const both = () =>
      Promise.all([recordsOf(hub.database, tenantId), recordsOf(cloud.database, tenantOf(inCloud))]);
    const before = await both();
    const { code } = await inCloud.post('/hubs/link-code');

    const { status, body } = await atHub.try('POST', '/cloud/link', { url: cloud.url, code });

    expect([status, body.message]).toEqual([
      409,
      expect.stringContaining('each have a menu or sales of their own'),
    ]);
    expect(await both()).toEqual(before);
    expect(await atHub.get('/cloud/status')).toMatchObject({ linked: false, online: false, pending: 0 });
    expect((await inCloud.get('/hubs')).linked).toBeNull();
    expect((await atHub.pay([(await atHub.send([burger])).orderId])).invoiceNo).toBe('A-000001');
    await new Client((await startHub(onSqlite())).url).post('/cloud/link', { url: cloud.url, code });
  });

  test('a code links one hub, for a quarter of an hour, however it is typed', async () => {
    const cloud = await startCloud();
    const inCloud = await cloud.register();
    const attempt = async (code: string) =>
      (
        await new Client((await startHub(onSqlite())).url).try('POST', '/cloud/link', {
          url: cloud.url,
          code,
        })
      ).status;
    const [stale, fresh] = [await inCloud.post('/hubs/link-code'), await inCloud.post('/hubs/link-code')];

    expect(await attempt(` ${fresh.code.toLowerCase().replaceAll('-', ' ')}`)).toBe(200);
    expect(await attempt(fresh.code)).toBe(400);
    cloud.passTime(15 * 60_000);
    expect(await attempt(stale.code)).toBe(400);
  });

  test('a link whose answer was lost is made by trying again, and a repeat of it does nothing', async () => {
    const cloud = await startCloud();
    const inCloud = await cloud.register();
    const internet = await startInternet(cloud);
    const atHub = new Client((await startHub(onSqlite())).url);
    const asked = { url: internet.url, code: (await inCloud.post('/hubs/link-code')).code };
    const key = { 'idempotency-key': randomUUID() };

    internet.losesAnswers = true;
    expect((await atHub.try('POST', '/cloud/link', asked, key)).body.message).toMatch(/could not reach/);
    internet.losesAnswers = false;
    await atHub.post('/cloud/link', asked, key);
    await atHub.post('/cloud/link', asked, key);

    expect(await inCloud.get('/hubs')).toMatchObject({ linked: { online: true }, former: [] });
  });

  test('only the admin links a hub, only over HTTPS, only to a cloud, and only once', async () => {
    const { hub, atHub, inCloud, cloud } = await openLinkedCafe();
    const other = await openRestaurant({}, onSqlite());
    const { code } = await inCloud.post('/hubs/link-code');
    const ask = async (who: Client, url: string) => {
      const { status, body } = await who.try('POST', '/cloud/link', { url, code });
      return `${status} ${body.message}`;
    };

    expect(await ask(new Client(hub.url), cloud.url)).toMatch(/^401/);
    expect(await ask(await atHub.addStaff(['SETTINGS']), cloud.url)).toMatch(/^403/);
    expect(await ask(atHub, cloud.url)).toMatch(/^409 This hub is already linked/);
    expect(await ask(other.owner, 'http://cloud.invalid')).toMatch(/^400 .*https/);
    expect(await ask(other.owner, 'cloud')).toMatch(/^400 .*looks like/);
    expect(await ask(other.owner, hub.url)).toMatch(/^400 .*is not a Servery cloud/);
  });

  test('a first copy that is cut off goes on from where it was, and the hub sells only when it is whole', async () => {
    const { inCloud, atHub: old, cloud, inDatabase } = await openLinkedCafe();
    await inDatabase((db) =>
      db.insert(
        'categories',
        Array.from({ length: 2500 }, (_, position) => ({
          ...{ id: randomUUID(), title: `Sample ${position}` },
          ...{ position, sample: false, archivedAt: null },
        })),
      ),
    );
    await inStep(old, inCloud);
    const hub = await startHub(onSqlite());
    const internet = await startInternet(cloud);
    const copied = () =>
      internet.heard.filter(({ type, speaker }) => type === 'batch' && speaker === 'cloud');
    internet.meddle = (message) => {
      if (copied().length === 2 && message.type === 'batch') internet.cut();
      return [message];
    };

    const { code } = await inCloud.post('/hubs/link-code');
    expect(await new Client(hub.url).post('/cloud/link', { url: internet.url, code })).toMatchObject({
      ready: false,
    });
    await expect(signIn(hub.url)).rejects.toThrow('409');
    internet.meddle = (message) => [message];
    await hub.restart();
    internet.mend();

    await expect.poll(async () => (await new Client(hub.url).get('/auth/setup')).filling).toBe(false);
    const { categories } = await expectEqualEnds(hub, await signIn(hub.url), cloud, inCloud);
    expect(categories).toHaveLength(2500);
    expect(copied().filter(({ from }) => from === null)).toHaveLength(1);
  });
});

describe('once linked', () => {
  test("a sale reaches the cloud's screens and reports, and a price set there is charged at the till", async () => {
    const { atHub, inCloud, burger, internet, inStep: settle } = await openLinkedCafe();
    const [manager, till] = [await inCloud.listen(), await atHub.listen()];
    internet.heard.length = 0;

    const { orderId } = await atHub.send([burger]);
    expect((await manager.next('new_order')).order.id).toBe(orderId);
    await atHub.pay([orderId]);
    await manager.next('order_update');
    expect(await inCloud.get('/reports?type=today')).toEqual(await atHub.get('/reports?type=today'));

    await inCloud.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 9.5 });
    expect((await till.next('changed')).topics).toContain('menu');
    expect((await atHub.pay([(await atHub.send([burger])).orderId])).total).toBe(9.5);

    await settle();
    const tablesFrom = (end: string) =>
      new Set(
        internet.heard
          .filter(({ speaker }) => speaker === end)
          .flatMap(({ transactions = [] }) => transactions.flatMap(({ changes }: Json) => changes))
          .map(({ table }) => table),
      );
    expect([...tablesFrom('cloud')]).toEqual(['menuItems', 'audit']);
    expect(tablesFrom('hub').has('menuItems')).toBe(false);
  });

  test('sales are read-only in the cloud, but one that a till had already made is taken and passed on', async () => {
    const { atHub, inCloud, burger, expectEqual } = await openLinkedCafe();
    const { orderId } = await atHub.send([burger]);
    await expectEqual();

    for (const [path, body] of [
      ['/pos/create-order', orderOf([burger])],
      ['/orders/cancel', { orderIds: [orderId] }],
    ] as const) {
      const { status, body: answer } = await inCloud.try('POST', path, body);
      expect([status, answer.message]).toEqual([409, expect.stringContaining('read-only in the cloud')]);
    }
    await inCloud.replay(burger);

    expect((await expectEqual()).orders).toHaveLength(2);
    expect(await atHub.get('/reports?type=today')).toMatchObject({ revenueTotal: 8 });
  });

  test('with the line down for a week the hub sells on, counts what waits, prunes none of it, and catches up', async () => {
    const { hub, atHub, inCloud, burger, internet, expectEqual } = await openLinkedCafe();
    internet.cut();
    await expect.poll(async () => (await inCloud.get('/hubs')).linked.online).toBe(false);
    await expect.poll(async () => (await atHub.get('/cloud/status')).online).toBe(false);
    await atHub.send([burger]);
    await inCloud.addTable('From home');

    hub.passTime(8 * 24 * 60 * 60 * 1000);
    await hub.chores.runAll();
    await hub.restart();

    expect(await atHub.get('/cloud/status')).toMatchObject({
      ...{ linked: true, online: false, pending: 2 },
      lastSyncedAt: expect.any(String),
    });
    expect((await inCloud.get('/hubs')).linked).toMatchObject({
      waitingForHub: 1,
      lastHeardAt: expect.any(String),
    });
    internet.heard.length = 0;
    internet.mend();
    expect((await expectEqual()).orders).toHaveLength(1);
    expect(internet.heard.filter(({ from }) => from === null)).toEqual([]);
  });

  test('a password set in the cloud signs that user out at the hub', async () => {
    const { hub, atHub, inCloud, inStep: settle } = await openLinkedCafe();
    const cashier = await atHub.addStaff(['POS']);
    await settle();

    const { username } = cashier.credentials;
    await inCloud.post(`/users/update-password/${username}`, { password: 'a new password' });
    await settle();

    expect((await cashier.try('GET', '/orders')).status).toBe(401);
    await signIn(hub.url, { username, password: 'a new password' });
  });

  test('practice sales cleared at the hub go from the cloud too, and numbers start again in a new series', async () => {
    const { atHub, inCloud, burger, expectEqual } = await openLinkedCafe();
    const sell = async () => (await atHub.pay([(await atHub.send([burger])).orderId])).invoiceNo;
    const practice = await sell();
    await expectEqual();

    await atHub.post('/go-live', { sales: 'clear', removeSample: false, confirmation: 'delete 1 order' });
    const first = await sell();
    expect(first).toMatch(/-000001$/);
    expect(first).not.toBe(practice);

    expect((await expectEqual()).invoices).toHaveLength(1);
    expect(await conflictsAt(inCloud)).toEqual([]);
  });
});
