import { createReadStream, createWriteStream } from 'node:fs';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CannotStart } from '#core/cannot-start.ts';
import { Database } from '#core/db/database.ts';
import { migrate, MIGRATIONS } from '#core/db/migrate.ts';
import { openSqlite } from '#core/db/sqlite.ts';
import { readStore } from '#restaurant/settings/store.ts';
import type { Restore } from '#shared/api/backups.ts';
import {
  checkPages,
  DATABASE_FILE,
  formatOf,
  holdsRestaurant,
  momentOf,
  reading,
  sizeOf,
  Unusable,
} from './database-file.ts';
import { giveToOwnerOf, OWNER_ONLY, removeDatabase } from './disk.ts';
import { readReplacedData } from './replaced-data.ts';
import { resumeFromBackup, type Restoring } from './resume.ts';
import { databaseFilesIn, newAsideName, swapIn } from './swap.ts';

export interface Restored extends Restore {
  storeName: string;
  timeZone: string;
}

/** A hub that was started and never set up has nothing to lose. Whatever cannot be read may have. */
async function holdsData(file: string): Promise<boolean> {
  if (sizeOf(file) + sizeOf(`${file}-wal`) === 0) return false;
  return reading(file, holdsRestaurant).catch(() => true);
}

/** Byte for byte, so the backup may be on a read-only disk. A data folder that was copied whole has a `-wal`. */
async function stage(from: string, staged: string): Promise<void> {
  for (const suffix of ['', '-wal'].filter((each) => sizeOf(from + each) > 0))
    await pipeline(
      createReadStream(from + suffix),
      createWriteStream(staged + suffix, { mode: OWNER_ONLY.file }),
    );
}

/** Resolves to the backup's moment. */
function checkBackup(file: string): Promise<number> {
  return reading(file, (sqlite) => {
    const format = formatOf(sqlite);
    if (format > MIGRATIONS.length)
      throw new Unusable(
        `is from a newer release of Servery (format ${format}; this release reads up to ${MIGRATIONS.length}), so upgrade Servery first`,
      );
    if (!holdsRestaurant(sqlite)) throw new Unusable('holds no restaurant');
    checkPages(sqlite, 'integrity_check');
    return momentOf(sqlite);
  });
}

async function makeReady(staged: string, restoring: Restoring): Promise<Restored> {
  // No copy before migrating: the backup is that copy.
  const engine = { ...openSqlite(staged), backUp: undefined };
  const database = new Database(engine);
  try {
    await migrate(engine);
    const restore = await resumeFromBackup(engine, restoring);
    const [tenantId = ''] = await database.tenantIds();
    const { storeName, timeZone } = await readStore(database.reader(tenantId));
    return { ...restore, storeName, timeZone };
  } finally {
    await database.close();
  }
}

/** Call it holding the folder's lock. `Unusable` is about the backup. */
export async function restoreInto(folder: string, from: string, force: boolean): Promise<Restored> {
  const file = join(folder, DATABASE_FILE);
  if (!force && (await holdsData(file)))
    throw new CannotStart(
      `${folder} already holds data, so nothing was changed. To replace it, add --force: it will be set aside, not deleted.`,
    );
  const staged = `${file}.restoring`;
  const asideName = newAsideName();
  try {
    await removeDatabase(staged);
    await stage(from, staged);
    const restored = await makeReady(staged, {
      file: basename(from),
      backupTakenAt: await checkBackup(staged),
      replaced: readReplacedData(file, staged),
      setAsideIn: databaseFilesIn(folder).length > 0 ? join(folder, asideName) : null,
    });
    // SQLite says nothing if the disk fills as it closes.
    if (sizeOf(`${staged}-wal`) > 0) throw new Error('the restored data could not all be written');
    await giveToOwnerOf(folder, staged);
    await swapIn(folder, staged, asideName);
    return restored;
  } finally {
    await removeDatabase(staged);
  }
}
