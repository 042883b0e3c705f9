import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openSqlite } from '#core/db/sqlite.ts';
import { resumeFromBackup } from '#lan/backups/resume.ts';
import { dialCloud, linkBareHub } from '#tests/support/bare-hub.ts';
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
} from '#tests/support/linked.ts';
import { orderOf, signIn, type Owner } from '#tests/support/owner.ts';
import { startHub } from '#tests/support/restaurant.ts';

const sell = async (till: Owner, dish: string) => till.pay([(await till.send([dish])).orderId]);
const revenueAt = async (end: Owner) => (await end.get('/reports?type=last_7days')).revenueTotal;
const standingOf = async (atHub: Owner) => (await atHub.get('/cloud/status')).standing;

/** The cafe's hub drops off the internet, goes on selling, and is replaced. */
async function cafeWithALostHub() {
  const cafe = await openLinkedCafe();
  const { atHub: old, inCloud, cloud, internet } = cafe;
  return {
    ...cafe,
    old,
    lose: async () => {
      await cafe.inStep();
      internet.cut();
    },
    replace: async () => {
      const { hub, atHub, internet: newLine } = await linkEmptyHub(inCloud);
      return {
        atNew: atHub,
        newLine,
        /** Resolves to the records, once the old hub has handed in and the new one has had it all. */
        oldComesBack: async () => {
          internet.mend();
          await expect.poll(async () => (await inCloud.get('/hubs')).former[0].handedIn).toBe(true);
          newLine.mend();
          return expectEqualEnds(hub, atHub, cloud, inCloud);
        },
      };
    },
  };
}

describe('a replaced hub', () => {
  test('hands in its unsent sales, changes nothing else, and stops selling', async () => {
    const { old, inCloud, burger, fries, lose, replace } = await cafeWithALostHub();
    await sell(old, burger);
    await lose();
    const special = await old.addItem({ title: 'Special', price: 20 });
    const temp = await old.addStaff(['POS']);
    await sell(temp, special.id);
    const { atNew, oldComesBack } = await replace();
    await sell(atNew, fries);
    await old.post(`/menu-items/update/${fries}`, { title: 'Fries', price: 99 });

    const { invoices = [] } = await oldComesBack();

    expect([await revenueAt(inCloud), await revenueAt(atNew)]).toEqual([31, 31]);
    expect(new Set(invoices.map(({ series }) => series)).size).toBe(2);
    for (const { id } of invoices) await atNew.get(`/invoices/${id}/receipt`);
    expect((await atNew.get('/menu-items')).map(({ price }: Json) => price)).toEqual([8, 3, 2]);
    await expect(signIn(inCloud.url, temp.credentials)).rejects.toThrow('401');
    expect(await conflictsAt(inCloud)).toEqual([]);

    const refused = await old.try('POST', '/pos/create-order', orderOf([burger]));
    expect([refused.status, refused.body.message]).toEqual([409, expect.stringContaining('replaced')]);
    await expect
      .poll(() => old.get('/cloud/status'))
      .toMatchObject({ linked: false, standing: 'replaced', pending: 0 });
    await expect.poll(() => old.get('/health/troubles')).toMatchObject([{ kind: 'cloud', level: 'urgent' }]);
    expect(await old.get(`/menu-items/${fries}`)).toMatchObject({ price: 99 });
  });

  test.each([
    ['has reached the cloud', false],
    ['is still on its way', true],
  ])(
    "never overwrites the new hub's work, which %s, and a second payment is kept and flagged",
    async (_, isCut) => {
      const { old, inCloud, burger, fries, lose, replace } = await cafeWithALostHub();
      const [twice, cooked, untouched] = [
        await old.send([burger]),
        await old.send([fries]),
        await old.send([fries]),
      ];
      await lose();
      await old.pay([twice.orderId]);
      await old.setItems(twice.orderId, 'delivered');
      await old.pay([cooked.orderId]);
      await old.post('/orders/cancel', { orderIds: [untouched.orderId] });
      const { atNew, newLine, oldComesBack } = await replace();
      if (isCut) newLine.cut();
      const { invoiceId } = await atNew.pay([twice.orderId]);
      await atNew.setItems(cooked.orderId, 'preparing');
      await expect.poll(async () => isCut || (await atNew.get('/cloud/status')).pending === 0).toBe(true);

      const { orders = [], payments } = await oldComesBack();

      expect(payments).toHaveLength(3);
      expect(orders.find(({ id }) => id === twice.orderId)).toMatchObject({
        billId: invoiceId,
        status: 'open',
      });
      expect(await atNew.openOrder(cooked.orderId)).toMatchObject({
        payment_status: 'paid',
        items: [{ status: 'preparing' }],
      });
      expect(await atNew.openOrder(untouched.orderId)).toBeUndefined();
      expect(await conflictsAt(inCloud)).toEqual([
        expect.stringMatching(/^Token 1 .* was paid twice.*-000001 and .*-000001/),
      ]);
    },
  );

  test('does not take dishes off an order that the new hub has been paid for', async () => {
    const { old, burger, fries, atTable, lose, replace } = await cafeWithALostHub();
    const { orderId } = await old.send([{ id: burger, quantity: 2 }, fries], atTable);
    const [from, to] = [{ tableId: atTable.tableId }, { tableId: await old.addTable('G2') }];
    const { items } = await old.openOrder(orderId);
    await lose();
    await old.post('/floor/move-items', {
      from,
      to,
      items: items.map(({ id, quantity }: Json) => ({ id, quantity: 1, of: quantity })),
    });
    const { atNew, oldComesBack } = await replace();
    await atNew.pay([orderId]);
    await expect.poll(async () => (await atNew.get('/cloud/status')).pending).toBe(0);

    await oldComesBack();

    expect(await atNew.openOrders()).toMatchObject([
      { id: orderId, items: [{ quantity: 2 }, { quantity: 1 }] },
    ]);
  });

  test('tells a manager that it was paid for dishes which the new hub never moved', async () => {
    const { old, burger, atTable, lose, replace } = await cafeWithALostHub();
    const { orderId } = await old.send([{ id: burger, quantity: 2 }], atTable);
    const [from, to] = [{ tableId: atTable.tableId }, { tableId: await old.addTable('G2') }];
    const items = [{ id: (await old.openOrder(orderId)).items[0].id, quantity: 1, of: 2 }];
    await lose();
    await old.post('/floor/move-items', { from, to, items });
    await old.pay([(await old.openOrders()).find(({ id }) => id !== orderId).id]);
    const { atNew, oldComesBack } = await replace();
    await atNew.pay([orderId]);
    await expect.poll(async () => (await atNew.get('/cloud/status')).pending).toBe(0);

    await oldComesBack();

    await expect.poll(() => conflictsAt(atNew)).toEqual([expect.stringMatching(/^Token 2 .* was paid, but/)]);
  });

  test('keeps its invoice for a share that the new hub was paid for as well', async () => {
    const { old, burger, atTable, lose, replace } = await cafeWithALostHub();
    const { orderId } = await old.send([burger], atTable);
    await old.post('/bills/split', { orderIds: [orderId], plan: { by: 'even', ways: 2 } });
    const payment = { orderIds: [orderId], shareId: (await old.openOrder(orderId)).shares[1].id, due: 4 };
    await lose();
    const first = await old.post('/bills/pay', payment);
    const { atNew, oldComesBack } = await replace();
    const second = await atNew.post('/bills/pay', payment);
    await expect.poll(async () => (await atNew.get('/cloud/status')).pending).toBe(0);

    await oldComesBack();

    await expect.poll(() => conflictsAt(atNew)).toEqual([expect.stringContaining('Part of token 1')]);
    for (const { invoiceId, invoiceNo } of [first, second])
      expect(await atNew.get(`/invoices/${invoiceId}/receipt`)).toMatchObject({
        invoiceNo,
        total: 4,
        share: { number: 2, outOf: 2 },
        payments: [{ amount: 4 }],
      });
  });

  test('does not double an order that its till has since handed to the new hub', async () => {
    const { old, burger, lose, replace } = await cafeWithALostHub();
    await lose();
    const { orderId } = await old.send([burger]);
    const { atNew, oldComesBack } = await replace();
    await atNew.replay(burger, orderId);

    const { orders, orderItems, invoices } = await oldComesBack();

    expect([orders?.length, orderItems?.length, invoices?.length]).toEqual([1, 1, 1]);
    expect(orders).toMatchObject([{ tokenLabel: 'A1', paymentStatus: 'paid' }]);
  });
});

describe('from the cloud', () => {
  test('an unlinked hub hands in its sales and goes on alone, and can be linked again with nothing lost', async () => {
    const { old: atHub, inCloud, burger, fries, lose, internet, expectEqual } = await cafeWithALostHub();
    await lose();
    await sell(atHub, burger);

    await inCloud.post(`/hubs/${(await inCloud.get('/hubs')).linked.id}/unlink`);
    await sell(inCloud, fries);
    internet.mend();

    await expect
      .poll(() => atHub.get('/cloud/status'))
      .toMatchObject({ standing: 'unlinked', online: false, pending: 0 });
    expect(await inCloud.get('/hubs')).toMatchObject({ linked: null, former: [{ handedIn: true }] });
    await sell(atHub, burger);
    expect([await revenueAt(inCloud), await revenueAt(atHub)]).toEqual([11, 16]);

    await link(atHub, inCloud);
    await expectEqual();
    expect(await revenueAt(inCloud)).toBe(19);
    expect(await conflictsAt(inCloud)).toEqual([]);
  });

  test('a revoked hub is cut off at once, sends and reads nothing, and those it let in are shut out', async () => {
    const { atHub, inCloud, cloud, burger, inStep, inDatabase } = await openLinkedCafe();
    const { credentials } = await atHub.addStaff(['POS']);
    await inDatabase(async (db) => {
      const [thief] = await db.findAll('users', { username: credentials.username }, 'id');
      await db.update('users', thief?.id ?? '', { role: 'admin' });
    });
    await inStep();
    const thief = await signIn(cloud.url, credentials);
    const { credential } = await inDatabase((db) => db.get('cloudLink', 'cloud'));

    await inCloud.post(`/hubs/${(await inCloud.get('/hubs')).linked.id}/revoke`);
    await inCloud.addTable('Not for the thief');
    await sell(atHub, burger);

    await expect.poll(() => standingOf(atHub)).toBe('revoked');
    await expect(dialCloud(cloud.url, credential ?? '')).rejects.toThrow('403');
    expect(await atHub.get('/settings/store-tables')).toHaveLength(1);
    expect(await revenueAt(inCloud)).toBe(0);
    expect((await thief.try('GET', '/users')).status).toBe(401);
    await inCloud.delete(`/users/delete/${credentials.username}`);
    await sell(inCloud, burger);
  });

  test('a hub that is connected to another node is cut off just the same', async () => {
    const cloud = await startCloud();
    const inCloud = await cloud.register();
    const isShared = cloud.engine.kind === 'postgres';
    const manager = await signIn((isShared ? await startCloud({ openEngine: cloud.openEngine }) : cloud).url);
    const { listener } = await linkBareHub(inCloud);
    await listener.next('welcome');

    await manager.post(`/hubs/${(await manager.get('/hubs')).linked.id}/revoke`);

    expect(await listener.closed).toBe(4000);
  });
});

describe("last night's backup", () => {
  async function cafeWithABackup() {
    const file = join(scratchFolder(), 'servery.db');
    const cafe = await openLinkedCafe({ file });
    return {
      ...cafe,
      backUp: async () => {
        const backup = join(dirname(file), (await cafe.hub.engine.backUp?.('last-night')) ?? '');
        return async function restore() {
          const engine = openSqlite(backup);
          await resumeFromBackup(engine, {
            file: backup,
            backupTakenAt: Date.now(),
            setAsideIn: null,
            replaced: null,
          });
          await engine.kysely.destroy();
          const hub = await startHub(onSqlite(backup));
          const atHub = await signIn(hub.url);
          return { atHub, expectEqual: () => expectEqualEnds(hub, atHub, cafe.cloud, cafe.inCloud) };
        };
      },
    };
  }

  test.each([
    ["the cloud's log", false],
    ['a whole copy, when that log is pruned', true],
  ])(
    'a restored hub takes back the later sales from %s, and no number is used twice',
    async (_, isPruned) => {
      const {
        hub,
        atHub: lost,
        inCloud,
        cloud,
        burger,
        fries,
        internet,
        inStep,
        backUp,
      } = await cafeWithABackup();
      await sell(lost, burger);
      const [paidLater, touchedTwice] = [await lost.send([fries]), await lost.send([fries])];
      const restore = await backUp();
      await lost.pay([paidLater.orderId]);
      await lost.pay([touchedTwice.orderId]);
      await sell(lost, burger);
      await lost.post(`/menu-items/update/${fries}`, { title: 'Chips', price: 3 });
      await inCloud.addTable('From home');
      await inStep();
      await hub.app.close();
      const [tenantId = ''] = await cloud.database.tenantIds();
      if (isPruned) expect(await cloud.database.trimLog(tenantId, Date.now() + 1, 1000)).toBeGreaterThan(0);

      internet.cut();
      const { atHub, expectEqual } = await restore();
      await sell(atHub, fries);
      await atHub.setItems(touchedTwice.orderId, 'preparing');
      internet.heard.length = 0;
      internet.mend();

      const { invoices } = await expectEqual();
      expect(invoices).toHaveLength(5);
      expect(await revenueAt(atHub)).toBe(25);
      expect(await atHub.openOrder(paidLater.orderId)).toMatchObject({ payment_status: 'paid' });
      expect(await atHub.openOrder(touchedTwice.orderId)).toMatchObject({
        payment_status: 'paid',
        items: [{ status: 'preparing' }],
      });
      expect(await atHub.get(`/menu-items/${fries}`)).toMatchObject({ title: 'Chips' });
      expect(await conflictsAt(atHub)).toEqual([]);
      const copiers = internet.heard.filter(({ from }) => from === null).map(({ speaker }) => speaker);
      expect(copiers).toEqual(isPruned ? ['cloud'] : []);
    },
  );

  test('a backup tried out on another computer does not stop the real hub, and the owner is told', async () => {
    const { atHub, inCloud, burger, internet, backUp } = await cafeWithABackup();
    const tried = await (await backUp())();
    await tried.expectEqual();
    internet.cut();
    internet.mend();

    await sell(atHub, burger);

    await expect.poll(() => revenueAt(inCloud)).toBe(8);
    await expect.poll(() => conflictsAt(atHub)).toEqual([expect.stringMatching(/^Two computers/)]);
  });

  test('a cloud put back to its own backup gets from the hub what it had lost', async () => {
    const file = join(scratchFolder(), 'cloud.db');
    let current = file;
    const cloud = await startCloud({ openEngine: () => openSqlite(current) });
    const { atHub, inCloud, burger, inStep, expectEqual } = await openLinkedCafe({ cloud });
    const backup = (await cloud.engine.backUp?.('last-night')) ?? '';
    await sell(atHub, burger);
    await inCloud.addTable('From home');
    await inStep();

    current = join(dirname(file), backup);
    await cloud.restart();

    await expect.poll(() => revenueAt(inCloud)).toBe(8);
    expect((await expectEqual()).diningTables).toHaveLength(2);
  });
});
