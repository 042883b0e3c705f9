import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { CannotStart } from '#core/cannot-start.ts';
import { Database } from '#core/db/database.ts';
import { dateIdsBy } from '#core/db/ids.ts';
import { migrate } from '#core/db/migrate.ts';
import { openSqlite } from '#core/db/sqlite.ts';
import { makeRoomToStart } from './health/disk-room.ts';
import { startClock } from './health/start-clock.ts';
import type { Computer } from './health/watch-health.ts';

export const DATABASE_FILE = 'servery.db';

export class FolderInUse extends CannotStart {}

export interface DataFolder {
  database: Database;
  computer: Computer;
  close: () => Promise<void>;
}

/** The operating system holds this lock, so it ends with the process and a power cut leaves nothing stale. */
function lock(folder: string): Sqlite.Database {
  const file = new Sqlite(join(folder, 'hub.lock'), { timeout: 0 });
  try {
    file.pragma('journal_mode = MEMORY');
    return file.exec('begin exclusive');
  } catch (error) {
    file.close();
    if (!(error instanceof Sqlite.SqliteError) || error.code !== 'SQLITE_BUSY') throw error;
    throw new FolderInUse(`Another Servery hub is already running on ${resolve(folder)}. Stop it first.`);
  }
}

/** Takes the folder for this process alone, and brings its database up to date. */
export async function openDataFolder(folder: string): Promise<DataFolder> {
  let held: Sqlite.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    held = lock(folder);
    await makeRoomToStart(folder);
    const engine = openSqlite(join(folder, DATABASE_FILE));
    await migrate(engine);
    const clock = await startClock(engine);
    dateIdsBy(clock.now);
    const database = new Database(engine, clock.now);
    return {
      database,
      computer: { folder, clock },
      close: () => database.close().finally(() => held?.close()),
    };
  } catch (error) {
    held?.close();
    if (error instanceof CannotStart || !(error instanceof Error)) throw error;
    throw new CannotStart(`Cannot open the data in ${resolve(folder)}: ${error.message}`);
  }
}
