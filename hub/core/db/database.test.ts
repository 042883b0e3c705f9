import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { emptyDatabase, scratchFolder } from '#tests/support/engine.ts';
import { changesSince } from '../changes/change-log.ts';
import { KEEP_MS, prune } from '../changes/prune.ts';
import { Database } from './database.ts';
import type { Derived } from './memory.ts';
import { migrate, MIGRATIONS } from './migrate.ts';
import { openSqlite } from './sqlite.ts';

const category = (id: string, title: string) => ({ id, title, position: 0, sample: false, archivedAt: null });

async function open(clock = Date.now) {
  const openEngine = await emptyDatabase();
  const connect = () => {
    const engine = openEngine();
    onTestFinished(() => engine.kysely.destroy());
    return { engine, database: new Database(engine, clock) };
  };
  const { engine, database } = connect();
  await migrate(engine);
  const found = (title: string) =>
    database.found((db) => db.insert('categories', category('mains', title)).then(() => db.tenantId));
  const log = (tenantId: string) =>
    database.reader(tenantId).selectFrom('changes').selectAll().orderBy('seq').execute();
  return { engine, database, connect, found, log };
}

test("a restaurant sees none of another's rows, through a key, an OR, a join or a subquery", async () => {
  const { database, found } = await open();
  const [ours, theirs] = [await found('Ours'), await found('Theirs')];
  await database.write(theirs, (db) => db.insert('categories', category('secret', 'Secret')));
  const db = database.reader(ours);

  expect(await db.find('categories', 'secret')).toBeUndefined();
  const queries = [
    db
      .selectFrom('categories')
      .select('title')
      .where(sql<boolean>`1 = 1 or 1 = 1`),
    db.selectFrom('categories as a').innerJoin('categories as b', 'a.id', 'b.id').select('b.title'),
    db.selectFrom((eb) => eb.selectFrom('categories').select('title').as('inner')).select('title'),
  ];
  for (const query of queries) expect(await query.execute()).toEqual([{ title: 'Ours' }]);

  await database.write(ours, (writer) => writer.update('categories', 'mains', { title: 'Renamed' }));
  await database.write(ours, (writer) => writer.delete('categories', 'secret'));
  const titles = await database
    .reader(theirs)
    .selectFrom('categories')
    .select('title')
    .orderBy('title')
    .execute();
  expect(titles).toEqual([{ title: 'Secret' }, { title: 'Theirs' }]);
});

test('the log holds each write with only the fields that changed, and no local record', async () => {
  const { database, found, log } = await open();
  const id = await found('Mains');
  await database.write(id, async (db) => {
    await db.update('categories', 'mains', { title: 'Mains', position: 3 });
    await db.update('categories', 'mains', { position: 3 });
    await db.insert('tills', { id: 'till', letter: 'A', createdAt: db.now });
    await db.delete('categories', 'mains');
  });
  const [first, second, third, ...more] = await log(id);
  expect(first).toMatchObject({
    seq: 1,
    tableName: 'categories',
    rowId: 'mains',
    kind: 'insert',
    fields: { sample: false },
  });
  expect([second?.seq, second?.fields, third?.kind, more]).toEqual([2, { position: 3 }, 'delete', []]);
  expect(third?.stamp).toBe(second?.stamp);
});

test('stamps keep rising when the clock goes back', async () => {
  let now = 2_000_000;
  const { database, found, log } = await open(() => now);
  const id = await found('Mains');
  for (const time of [1_000_000, 1_000_000, 3_000_000]) {
    now = time;
    await database.write(id, (db) => db.insert('categories', category(crypto.randomUUID(), 'More')));
  }
  const stamps = (await log(id)).map(({ stamp }) => stamp);
  expect([...new Set(stamps)].sort()).toEqual(stamps);
});

test('a command that fails leaves no row, no log entry and nothing remembered', async () => {
  const { database, found, log } = await open();
  const id = await found('Mains');
  const title: Derived<string> = {
    from: ['categories'],
    read: async (db) => (await db.get('categories', 'mains')).title,
  };
  const failing = database.write(id, async (db) => {
    await db.update('categories', 'mains', { title: 'Half done' });
    throw new Error(await db.recall(title));
  });
  await expect(failing).rejects.toThrow('Half done');
  expect(await database.write(id, (db) => db.recall(title))).toBe('Mains');
  expect(await log(id)).toHaveLength(1);
});

test('what a server remembers is dropped when it, or another server, changes it', async () => {
  const { database, connect, found } = await open();
  const id = await found('Mains');
  const title: Derived<string> = {
    from: ['categories'],
    read: async (db) => (await db.get('categories', 'mains')).title,
  };
  for (const [server, renamed] of [
    [database, 'Here'],
    [connect().database, 'Elsewhere'],
  ] as const) {
    await database.write(id, (db) => db.recall(title));
    await server.write(id, (db) => db.update('categories', 'mains', { title: renamed }));
    expect(await database.write(id, (db) => db.recall(title))).toBe(renamed);
  }
});

test('after a week the log is pruned, and a cursor from before cannot resume', async () => {
  let now = 0;
  const { database, found, log } = await open(() => now);
  const id = await found('Mains');
  await database.write(id, (db) =>
    db.insert(
      'categories',
      Array.from({ length: 450 }, (_, n) => category(`old ${n}`, 'Old')),
    ),
  );
  now = KEEP_MS + 1;
  await database.write(id, (db) => db.update('categories', 'mains', { title: 'Recent' }));
  await prune(database, id, new AbortController().signal);
  expect((await log(id)).map(({ seq }) => seq)).toEqual([452]);
  expect(await changesSince(database.reader(id), 450, 1000)).toBeNull();
  expect(await changesSince(database.reader(id), 451, 1000)).toHaveLength(1);
});

test('a migration that fails halfway changes nothing, and a newer database is refused', async () => {
  const { engine } = await open();
  const extra = 'create table extra (id text)';
  await expect(migrate(engine, [...MIGRATIONS, () => [extra, 'not sql']])).rejects.toThrow(/syntax/);
  await migrate(engine, [...MIGRATIONS, () => [extra]]);
  await expect(migrate(engine)).rejects.toThrow('newer release');
});

test('a reopened SQLite file is fully synchronous, and is backed up before it is migrated', async () => {
  const file = join(scratchFolder(), 'servery.db');
  const first = openSqlite(file);
  await migrate(first);
  await first.kysely.destroy();

  const engine = openSqlite(file);
  expect((await sql`pragma synchronous`.execute(engine.kysely)).rows).toEqual([{ synchronous: 2 }]);
  await migrate(engine, [...MIGRATIONS, () => ['create table extra (id text)']]);
  await engine.kysely.destroy();
  expect(existsSync(`${file}.before-migration-${MIGRATIONS.length + 1}`)).toBe(true);
});
