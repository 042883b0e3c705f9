import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import type { Engine } from '#core/db/engine.ts';
import { migrate } from '#core/db/migrate.ts';
import { openPostgres } from '#core/db/postgres.ts';
import { openSqlite } from '#core/db/sqlite.ts';
import { QUICK_FOLDER } from './quick-folder.ts';

/** Opens a test's database, as often as the test restarts. */
type OpenEngine = () => Engine;

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'servery-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const newSqliteFile = () => join(scratchFolder(QUICK_FOLDER), 'servery.db');

const inSchema = (url: string, schema: string) =>
  `${url}&options=${encodeURIComponent(`-c search_path=${schema}`)}`;

async function runOnPostgres(url: string, statement: string) {
  const admin = new pg.Client(url);
  await admin.connect();
  await admin.query(statement).finally(() => admin.end());
}

/** Answers the address at which the schema is all there is. */
async function newSchema(url: string) {
  const schema = `test_${randomBytes(6).toString('hex')}`;
  await runOnPostgres(url, `create schema ${schema}`);
  return inSchema(url, schema);
}

/** A database with no tables, on the engine under test. */
export async function emptyDatabase(): Promise<OpenEngine> {
  const url = inject('postgresUrl');
  const place = url ? await newSchema(url) : newSqliteFile();
  return () => (url ? openPostgres(place) : openSqlite(place));
}

async function migrateAndClose(engine: Engine) {
  await migrate(engine).finally(() => engine.kysely.destroy());
}

let migratedBytes: Buffer | undefined;

async function copyOfMigratedFile() {
  const file = newSqliteFile();
  if (migratedBytes) writeFileSync(file, migratedBytes);
  else {
    await migrateAndClose(openSqlite(file));
    migratedBytes = readFileSync(file);
  }
  return file;
}

// Truncating, unlike deleting, leaves no gaps, so rows come back in the same order as from a new table.
const EMPTY_USED_TABLES = `do $$ begin execute coalesce('truncate ' || (
  select string_agg(oid::regclass::text, ', ') from pg_class
  where relnamespace = current_schema()::regnamespace and relkind = 'r'
    and relname <> 'migrations' and pg_relation_size(oid) > 0), 'select'); end $$`;

const spareSchemas: string[] = [];

/** PostgreSQL cannot copy a schema, so one is emptied and lent again, but never after a test that failed. */
async function borrowMigratedSchema(url: string) {
  const spare = spareSchemas.pop();
  const schema = spare ?? (await newSchema(url));
  await (spare ? runOnPostgres(spare, EMPTY_USED_TABLES) : migrateAndClose(openPostgres(schema)));
  // Hooks run last to first, so this one follows the stop of every server that used the schema.
  onTestFinished(({ task }) => {
    if (task.result?.state === 'pass') spareSchemas.push(schema);
  });
  return schema;
}

/**
 * A database with every table and no rows. Migrating would be a third of a test's time, so a worker does it once.
 * A test that alters tables on PostgreSQL needs `emptyDatabase`.
 */
export async function migratedDatabase(): Promise<OpenEngine> {
  const url = inject('postgresUrl');
  const place = await (url ? borrowMigratedSchema(url) : copyOfMigratedFile());
  return () => (url ? openPostgres(place) : openSqlite(place));
}
