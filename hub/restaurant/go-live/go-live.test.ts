import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import type { Writer } from '#core/db/writer.ts';
import type { Json } from '#tests/support/client.ts';
import { orderOf } from '#tests/support/owner.ts';
import { plugInPrinter } from '#tests/support/printer.ts';
import { openCafe, openRestaurant } from '#tests/support/restaurant.ts';

const CLEAR = { sales: 'clear', confirmation: 'delete 2 orders' };
const titles = (rows: Json[]) => rows.map((row) => row.title ?? row.table_title);

/** A cafe with an invoice for a burger, and fries still open at a table. */
async function practise() {
  const cafe = await openCafe({ timeZone: 'UTC' });
  const { hub, owner, burger, fries, atTable } = cafe;
  hub.passTime(0);
  const { orderId } = await owner.send([burger]);
  await owner.pay([orderId]);
  await owner.send([fries], atTable);
  const sell = async () => {
    const sent = await owner.send([burger]);
    return [sent.tokenNo, (await owner.pay([sent.orderId])).invoiceNo];
  };
  return { ...cafe, paidOrderId: orderId, sell };
}

function book(db: Writer, status: 'booked' | 'occupied', tableId: string) {
  const times = { startsAt: db.now, endsAt: db.now + 3_600_000, seatedAt: null, createdAt: 0, updatedAt: 0 };
  const party = {
    customerId: 'guest',
    area: null,
    peopleCount: 2,
    notes: null,
    uniqueCode: status,
    madeOnline: false,
    bookedAs: null,
  };
  return db.insert('reservations', { id: status, status, tableIds: [tableId], ...party, ...times });
}

test('going live clears the practice, and tokens and invoices start at 1', async () => {
  const { hub, owner, atTable, paidOrderId, inDatabase, sell } = await practise();
  await owner.post('/orders/cancel', { orderIds: [paidOrderId] });
  const [{ business_day: day }] = await owner.get('/invoices?type=today');
  expect(await owner.get('/reports?type=today')).toMatchObject({ ordersCount: 1, creditedTotal: 8 });
  expect(await owner.get('/go-live')).toMatchObject({
    state: 'practising',
    sales: { orders: 2, invoices: 1, firstDay: day, lastDay: day, totals: [{ currency: 'USD', total: 8 }] },
  });
  await inDatabase((db) => book(db, 'occupied', atTable.tableId));
  await inDatabase((db) => book(db, 'booked', atTable.tableId));

  await owner.post('/go-live', CLEAR);
  await inDatabase(async (db) => {
    for (const table of ['orders', 'orderItems', 'billLines', 'payments', 'invoices', 'creditNotes'] as const)
      expect(await db.findAll(table, {}, 'id')).toEqual([]);
    expect(await db.findAll('reservations', {}, 'id')).toMatchObject([{ id: 'booked' }]);
  });
  expect(await owner.get('/reports?type=today')).toMatchObject({ ordersCount: 0, creditedTotal: 0 });
  const wentLiveAt = new Date(hub.database.clock()).toISOString();
  expect(await owner.get('/go-live')).toMatchObject({ state: 'live', wentLiveAt });
  expect(await sell()).toEqual([1, 'A-000001']);
});

test('the backup holds the cleared sales; an engine that makes none says so', async () => {
  const { hub, owner } = await practise();
  const { canBackUp } = await owner.get('/go-live');
  await owner.post('/go-live', CLEAR);
  const { backup } = await owner.get('/go-live');
  const onSqlite = hub.engine.kind === 'sqlite';
  expect([canBackUp, backup !== null]).toEqual([onSqlite, onSqlite]);
  if (!onSqlite) return;

  const { rows } = await sql<{ file: string }>`select file from pragma_database_list`.execute(
    hub.engine.kysely,
  );
  const copy = new Sqlite(join(dirname(rows[0]?.file ?? ''), backup), { fileMustExist: true });
  onTestFinished(() => void copy.close());
  expect(copy.prepare('select count(*) from orders').pluck().get()).toBe(2);
});

test('a failed backup is named, and nothing is cleared', async () => {
  const { hub, owner } = await practise();
  hub.engine.backUp = () => Promise.reject(new Error('database or disk is full'));
  expect(await owner.try('POST', '/go-live', CLEAR)).toMatchObject({
    status: 409,
    body: { message: 'The backup failed, so nothing was changed: database or disk is full' },
  });
  expect(await owner.get('/go-live')).toMatchObject({ state: 'practising', sales: { orders: 2 } });
});

test('an order rung while the backup runs is not deleted unseen', async () => {
  const { hub, owner, fries } = await practise();
  hub.engine.backUp = () => owner.send([fries]).then(() => 'copy');
  expect(await owner.try('POST', '/go-live', CLEAR)).toMatchObject({
    status: 400,
    body: { message: 'Nothing was changed. To clear the sales, type: delete 3 orders' },
  });
  expect((await owner.get('/go-live')).sales.orders).toBe(3);
});

test('only the admin goes live, with the typed words, and only once', async () => {
  const { owner, sell } = await practise();
  const manager = await owner.addStaff(['SETTINGS'], 'Manager');
  expect((await manager.try('POST', '/go-live', CLEAR)).status).toBe(403);
  expect((await owner.try('POST', '/go-live', { sales: 'clear' })).status).toBe(400);
  expect((await owner.try('POST', '/go-live', {})).status).toBe(400);

  const key = { 'idempotency-key': 'opening-day' };
  const first = await owner.post('/go-live', CLEAR, key);
  await sell();
  await sell();
  expect(await owner.post('/go-live', CLEAR, key)).toEqual(first);
  expect((await owner.try('POST', '/go-live', CLEAR)).status).toBe(409);
  expect(await sell()).toEqual([3, 'A-000003']);
});

test('a restaurant that has traded for real goes live and keeps its sales', async () => {
  const { owner, sell } = await practise();
  await owner.post('/go-live', { sales: 'keep' });
  expect((await owner.get('/go-live')).state).toBe('live');
  expect(await sell()).toEqual([3, 'A-000002']);
});

test('open screens drop the cleared orders at once, and one that was away does not resume', async () => {
  const { owner } = await practise();
  const views = ['orders', 'kitchen', 'board'];
  const screens = await Promise.all(views.map((view) => owner.listen(`?view=${view}`)));
  const before = await Promise.all(screens.map((screen) => screen.next('snapshot')));
  expect(before.map(({ orders }) => orders.length)).toEqual([2, 2, 1]);

  await owner.post('/go-live', CLEAR);
  for (const screen of screens) expect((await screen.next('snapshot')).orders).toEqual([]);
  for (const view of views) {
    const back = await owner.listen(`?view=${view}&cursor=${before[0].seq}`);
    expect(back.messages[0]).toMatchObject({ type: 'snapshot', orders: [] });
  }
});

test('no practice ticket is left waiting, and no stored reply stands for a cleared order', async () => {
  const { owner, burger, fries } = await openCafe();
  const printer = await plugInPrinter(owner, { role: 'kitchen' });
  await printer.switchOff();
  const sendFries = () => owner.post('/pos/create-order', orderOf([fries]), { 'idempotency-key': 'fries' });
  await owner.send([burger]);
  await sendFries();
  expect(await owner.get('/printers')).toMatchObject([{ queued: 2 }]);

  await owner.post('/go-live', CLEAR);
  expect(await owner.get('/printers')).toMatchObject([{ queued: 0 }]);
  expect(await sendFries()).toMatchObject({ tokenNo: 1 });
  expect(await owner.get('/printers')).toMatchObject([{ queued: 1 }]);
});

test('practice pours go back into stock, but a shelf counted since stays as counted', async () => {
  const { owner, burger, fries } = await openCafe();
  const pourFrom = async (name: string, itemId: string) => {
    await owner.post(`/alchoholinventory/pours/${itemId}`, { stock: name, ml: 50 });
    return (await owner.post('/alchoholinventory/addandupdate', { name, total_quantity_ml: 750 })).id;
  };
  await pourFrom('Gin', burger);
  const rum = await pourFrom('Rum', fries);
  await owner.send([burger, fries]);
  await owner.post(`/alchoholinventory/${rum}/count`, { ml: 600 });
  await owner.send([burger, fries]);
  const totals = async () =>
    (await owner.get('/alchoholinventory')).map((stock: Json) => stock.total_quantity_ml);
  expect(await totals()).toEqual([650, 550]);

  await owner.post('/go-live', CLEAR);
  expect(await totals()).toEqual([750, 600]);
});

test('the sample data stays unless its removal is asked for', async () => {
  const { owner } = await openRestaurant();
  await owner.post('/settings/sample-restaurant');
  const menu = await owner.get('/menu-items');
  await owner.post('/go-live', { sales: 'clear' });
  expect(await owner.get('/menu-items')).toEqual(menu);
});

test("removing the sample leaves what the owner's own items, bookings and open orders use", async () => {
  const { owner, inDatabase } = await openRestaurant();
  await owner.post('/settings/sample-restaurant');
  const menu: Json[] = await owner.get('/menu-items');
  const [first] = menu;
  const beer = menu.find(({ title }) => title === 'Draught Beer');
  const [booked, served] = await owner.get('/settings/store-tables');
  await owner.addItem({ title: 'Own Soup', price: 5, categoryId: first.category_id, taxId: first.tax_id });
  await owner.post(`/menu-items/variants/${beer.id}/add`, { title: 'Pitcher', price: 15 });
  await owner.post(`/alchoholinventory/pours/${first.id}`, { stock: 'Sherry', ml: 10 });
  await inDatabase((db) => book(db, 'booked', booked.id));
  const { orderId } = await owner.send([first.id], { deliveryType: 'dinein', tableId: served.id });

  await owner.post('/go-live', { sales: 'keep', removeSample: true });
  expect(await owner.get('/menu-items')).toMatchObject([
    { title: 'Draught Beer', category_title: 'Alcohol', tax_id: beer.tax_id, variants: { length: 3 } },
    { title: 'Own Soup', category_title: first.category_title, tax_id: first.tax_id },
  ]);
  expect(titles(await owner.get('/settings/categories'))).toEqual([first.category_title, 'Alcohol']);
  expect(titles(await owner.get('/settings/store-tables'))).toEqual(titles([booked, served]));
  expect(await inDatabase((db) => db.findAll('pours', {}, 'id'))).toEqual([]);
  expect(await owner.pay([orderId])).toMatchObject({ invoiceNo: 'A-000001' });
});
