import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import yauzl from 'yauzl';
import { Reader } from '#core/db/reader.ts';
import { TABLE_KINDS, type TableName } from '#core/db/tables.ts';
import { openRestaurant, thingsOf } from '#tests/api/isolation/things.ts';
import type { Client, Json } from '#tests/support/client.ts';
import { NO_NETWORK } from '#tests/support/receiver.ts';
import { openCafe } from '#tests/support/restaurant.ts';
import { exported } from '#tests/support/sheets.ts';
import { startBilledCloud } from '#tests/support/stripe/billed-cloud.ts';
import { hashOfPhoto, keepPhoto } from '../photos/album.ts';
import { zipOf } from './zip.ts';

const TABLES = Object.keys(TABLE_KINDS) as TableName[];
/** Each is the file that its own route gives. */
const SHEETS = [
  ['menu.csv', 'menu'],
  ['customers.csv', 'customers'],
  ['invoices.csv', 'invoices?type=last_7days'],
  ['invoice-lines.csv', 'invoice-lines?type=last_7days'],
  ['sales-journal.csv', 'journal?type=last_7days'],
];

async function unzip(bytes: Buffer) {
  const zip = await yauzl.fromBufferPromise(bytes);
  const files = new Map<string, Buffer>();
  for await (const entry of zip.eachEntry())
    files.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  return files;
}

const rowsIn = (file?: Buffer): Json[] =>
  String(file)
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

const begin = ({ url, cookie }: Client, method = 'GET') =>
  fetch(`${url}/api/v1/exports/restaurant`, { method, headers: { cookie } });

test("a restaurant whose subscription has lapsed leaves with every row and photo, and with no secret and nothing of its neighbour's", async () => {
  const cloud = await startBilledCloud({ reach: NO_NETWORK });
  cloud.chores.shareOut(() => Promise.resolve(false));
  const [ours, theirs] = [await openRestaurant(cloud, 'Cafe-A'), await openRestaurant(cloud, 'Cafe-B')];
  const things = thingsOf(ours);
  await things.makeAll();
  await thingsOf(theirs).makeAll();
  const [userId, stockId] = [await things.get('user'), await things.get('stock')];
  await cloud.database.write(ours.tenantId, async (db) => {
    await db.update('users', userId, { pin: { hash: 'the-hash-of-a-pin', digits: 4 } });
    // More than two pages.
    const [movement]: Json[] = await db.findAll('stockMovements', { stockId }, 'id');
    for (let ml = 1; ml <= 450; ml++)
      await db.insert('stockMovements', { ...movement, id: `Movement-${ml}`, ml });
  });
  await things.get('hub');
  const sheets = await Promise.all(SHEETS.map(async ([, path]) => String(await exported(ours.owner, path))));
  await cloud.lapse(ours.owner);

  const files = await unzip(await exported(ours.owner, 'restaurant'));
  const stored = (table: TableName, { tenantId } = ours): Promise<Json[]> =>
    cloud.engine.kysely
      .selectFrom(table)
      .selectAll()
      .where('tenantId', '=', tenantId)
      .orderBy('id')
      .execute();

  const whole = TABLES.filter((table) => TABLE_KINDS[table] !== 'local');
  const photos = rowsIn(files.get('tables/photos.jsonl'));
  expect([...files.keys()]).toEqual([
    'README.txt',
    ...SHEETS.map(([name]) => name),
    ...whole.map((table) => `tables/${table}.jsonl`),
    ...photos.map(({ file }) => file),
  ]);
  for (const table of whole) {
    const rows = (await stored(table)).map(
      ({ tenantId: _t, passwordHash: _h, pin: _p, secret: _s, url: _u, bytes: _b, ...row }) =>
        table === 'photos' ? { ...row, file: expect.any(String) } : row,
    );
    expect({ table, rows: rowsIn(files.get(`tables/${table}.jsonl`)) }).toEqual({ table, rows });
    expect(String(files.get('README.txt'))).toContain(`${table}.jsonl`);
  }
  expect(photos.map(({ file }) => hashOfPhoto(files.get(file) ?? Buffer.alloc(0)))).toEqual([
    await things.get('photoHash'),
  ]);
  expect(SHEETS.map(([name]) => String(files.get(name)))).toEqual(sheets);
  expect(sheets.filter((sheet) => sheet.trim().split('\n').length < 2)).toEqual([]);

  const everything = [...files].join('\n');
  const secrets: string[] = [
    'the-hash-of-a-pin',
    ...(await stored('users')).map(({ passwordHash }) => passwordHash),
    ...(await stored('webhooks')).map(({ url }) => url),
    ...(await stored('webhookSecrets')).map(({ secret }) => secret),
    ...[...(await stored('sessions')), ...(await stored('hubs'))].map(({ secretHash }) => secretHash),
    theirs.mark,
    theirs.tenantId,
  ];
  for (const table of whole)
    secrets.push(...(await stored(table, theirs)).map(({ id }) => id).filter((id) => id.length > 20));
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  // So that a new field of this kind is noticed.
  expect(everything.match(/"\w*(hash|secret|password|credential|privateKey)\w*":/gi)).toBeNull();
});

test('a hub sells during two downloads, refuses a third until one is given up, and breaks one that fails', async () => {
  const { owner, fries, inDatabase } = await openCafe();
  // More than the sockets hold, so a download that nobody reads stays under way.
  for (let count = 0; count < 24; count++)
    await inDatabase((db) => keepPhoto(db, { contentType: 'image/jpeg', bytes: randomBytes(1_000_000) }));

  for (let count = 0; count < 3; count++) expect((await begin(owner, 'HEAD')).status).toBe(200);
  const [first, second] = [await begin(owner), await begin(owner)];
  expect(first.headers.get('content-type')).toBe('application/zip');
  expect(first.headers.get('content-disposition')).toMatch(/filename="restaurant-\d{4}-\d\d-\d\d\.zip"/);
  await expect(exported(owner, 'restaurant')).rejects.toThrow('429');
  await owner.pay([(await owner.send([fries])).orderId]);

  await first.body?.cancel();
  await expect.poll(async () => (await begin(owner, 'HEAD')).status).toBe(200);
  const files = await unzip(Buffer.from(await second.arrayBuffer()));
  expect([...files.keys()].filter((path) => path.endsWith('.jpg'))).toHaveLength(24);

  const failing = await begin(owner);
  const find = vi.spyOn(Reader.prototype, 'find').mockRejectedValue(new Error('The database went away'));
  await expect(failing.arrayBuffer().finally(() => find.mockRestore())).rejects.toThrow('terminated');
});

test('a zip reads no further than is taken, stops when it is given up, and fails with its source', async () => {
  let [pagesRead, isLetGo, isNextAsked] = [0, false, false];
  async function* endless() {
    try {
      for (; ; pagesRead++) yield await nextTurn(randomBytes(100_000));
    } finally {
      isLetGo = true;
    }
  }
  async function* failing() {
    yield 'a first page';
    throw new Error(await nextTurn('No second page'));
  }
  async function* only(content: AsyncIterable<Buffer | string>) {
    yield await nextTurn({ path: 'first', content, compress: false });
    isNextAsked = true;
  }

  const unread = zipOf(() => only(endless()));
  await once(unread, 'readable');
  for (let turn = 0; turn < 500; turn++) await nextTurn();
  expect(pagesRead).toBeLessThan(20);
  unread.destroy();
  await expect.poll(() => isLetGo).toBe(true);

  await expect(buffer(zipOf(() => only(failing())))).rejects.toThrow('No second page');
  expect(isNextAsked).toBe(false);
});
