import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CannotStart } from '#core/cannot-start.ts';
import { Database } from '#core/db/database.ts';
import type { Engine } from '#core/db/engine.ts';
import { migrate } from '#core/db/migrate.ts';
import { openPostgres } from '#core/db/postgres.ts';
import { openSqlite } from '#core/db/sqlite.ts';
import { causeOf, OWNER_ONLY } from '#lan/backups/disk.ts';
import { CLOUD_DATABASE_FILE, DATABASE_FILE } from '#lan/data-folder.ts';
import { tryLock } from '#lan/folder-lock.ts';

export interface CloudDatabase {
  database: Database;
  close: () => Promise<void>;
}

async function upToDate(engine: Engine): Promise<Database> {
  await migrate(engine).catch(async (error: unknown) => {
    await engine.kysely.destroy();
    throw error;
  });
  // A copy holds every restaurant, so none of them can ask for one, as going live does at a hub.
  return new Database({ ...engine, backUp: undefined });
}

/** SQLite serves one node, so the folder is taken for this process alone. */
export async function openCloudFolder(given: string): Promise<CloudDatabase> {
  const folder = resolve(given);
  if (existsSync(join(folder, DATABASE_FILE)))
    throw new CannotStart(`${folder} holds a hub's data. Give the cloud a folder of its own with --data.`);
  try {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
    const lock = tryLock(join(folder, 'cloud.lock'));
    if (!lock) {
      throw new CannotStart(
        `Another Servery cloud is already running on ${folder}. Stop it first, or set DATABASE_URL to run several nodes.`,
      );
    }
    const file = join(folder, CLOUD_DATABASE_FILE);
    closeSync(openSync(file, 'a', OWNER_ONLY.file));
    const database = await upToDate(openSqlite(file));
    return { database, close: () => database.close().finally(() => lock.close()) };
  } catch (error) {
    if (error instanceof CannotStart) throw error;
    throw new CannotStart(`Cannot open the data in ${folder}: ${causeOf(error)}`);
  }
}

export async function openCloudPostgres(url: string, poolSize?: number): Promise<CloudDatabase> {
  try {
    const database = await upToDate(openPostgres(url, { poolSize }));
    return { database, close: () => database.close() };
  } catch (error) {
    if (error instanceof CannotStart || !(error instanceof Error)) throw error;
    throw new CannotStart(`Cannot open the PostgreSQL database that DATABASE_URL names: ${error.message}.`);
  }
}
