import { expect, onTestFinished, test } from 'vitest';
import { Database } from '#core/db/database.ts';
import { migrate } from '#core/db/migrate.ts';
import { openSqlite } from '#core/db/sqlite.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import { areasOf } from '#shared/areas.ts';
import { fromMenuPrice } from '#shared/money/money.ts';
import { addSample } from './add-sample.ts';

async function emptyRestaurant(currency = 'USD') {
  const engine = openSqlite(':memory:');
  await migrate(engine);
  const database = new Database(engine);
  onTestFinished(() => database.close());
  const tenantId = await database.found(async (db) => {
    await db.insert('store', {
      id: 'store',
      storeName: 'Sample Cafe',
      address: null,
      phone: null,
      email: null,
      image: null,
      taxNumber: null,
      currency,
      timeZone: 'UTC',
      dayStartsAt: '04:00',
      serviceStyle: 'counter',
      requireCustomer: true,
      phoneDigits: 10,
      noPreparation: false,
      ticketWarnMinutes: 10,
      ticketLateMinutes: 20,
      boardReadyMinutes: 10,
      qrMenuEnabled: false,
      qrCode: 'code',
    });
    return db.tenantId;
  });
  const write = (command: (db: Writer) => Promise<unknown>) => database.write(tenantId, command);
  return { db: database.reader(tenantId), write, add: () => write((db) => addSample({ db })) };
}

test('the sample fills an empty restaurant, in its currency, with rows marked as samples', async () => {
  const { db, add } = await emptyRestaurant('JPY');
  await add();
  const items = await db.selectFrom('menuItems').selectAll().execute();
  const taxes = await db.selectFrom('taxes').selectAll().orderBy('position').execute();
  const tables = await db.selectFrom('diningTables').selectAll().orderBy('position').execute();
  const options = await db.selectFrom('menuOptions').selectAll().execute();

  expect(items).toHaveLength(40);
  expect(taxes.map(({ type }) => type)).toEqual(['exclusive', 'inclusive']);
  const water = items.find(({ title }) => title === 'Bottled Water');
  expect(water).toMatchObject({ noPreparation: true, taxIds: [taxes[1]?.id] });
  expect(water && fromMenuPrice(water.price, 'JPY')).toBe(200);
  expect(options.find(({ title }) => title === 'Bacon')?.kind).toBe('addon');
  expect(areasOf(tables)).toEqual(['Garden', 'Huts', 'Poolside', 'Tunnel', 'Hookah Lounge']);
  expect(new Set(tables.map(({ title }) => title)).size).toBe(tables.length);
  expect([...items, ...taxes, ...tables, ...options].filter(({ sample }) => !sample)).toEqual([]);
});

test('a menu that has items refuses the sample by name', async () => {
  const { db, add } = await emptyRestaurant();
  await add();
  await expect(add()).rejects.toMatchObject({
    status: 409,
    message: expect.stringContaining('already has items'),
  });
  expect(await db.selectFrom('menuItems').select('id').execute()).toHaveLength(40);
});

test("the owner's own tables and categories are used, not doubled", async () => {
  const { db, write, add } = await emptyRestaurant();
  const own = { position: 0, sample: false, archivedAt: null };
  await write(async (writer) => {
    await writer.insert('categories', { ...own, id: newId(), title: 'drinks' });
    await writer.insert('diningTables', {
      ...own,
      id: newId(),
      title: 'B1',
      floor: 'Bar',
      seatingCapacity: 2,
    });
  });
  await add();
  expect(await db.selectFrom('categories').select('id').execute()).toHaveLength(8);
  expect(await db.selectFrom('diningTables').select('title').execute()).toEqual([{ title: 'B1' }]);
});
