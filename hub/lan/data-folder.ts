import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { CannotStart } from '#core/cannot-start.ts';
import { Database } from '#core/db/database.ts';
import type { Engine } from '#core/db/engine.ts';
import { dateIdsBy } from '#core/db/ids.ts';
import { migrate } from '#core/db/migrate.ts';
import { openSqlite } from '#core/db/sqlite.ts';
import { Copier } from './backups/copier.ts';
import { glanceAtDatabase, refusalToStart } from './backups/damage.ts';
import { DATABASE_FILE, isCorruption, Unusable } from './backups/database-file.ts';
import { causeOf, giveToOwnerOf, OWNER_ONLY } from './backups/disk.ts';
import { resumeFromBackup } from './backups/resume.ts';
import { finishSwap } from './backups/swap.ts';
import { tryLock } from './folder-lock.ts';
import { makeRoomToStart } from './health/disk-room.ts';
import { startClock } from './health/start-clock.ts';
import type { Computer } from './health/watch-health.ts';

export { DATABASE_FILE };

/** A cloud on SQLite names its database differently, so that neither role can take the other's for its own. */
export const CLOUD_DATABASE_FILE = 'cloud.db';

export class FolderInUse extends CannotStart {}

export interface DataFolder {
  database: Database;
  computer: Computer;
  close: () => Promise<void>;
}

/** Takes the folder for this process alone, and finishes a restore that was cut off. Resolves to its release. */
export async function takeFolder(folder: string): Promise<() => void> {
  if (existsSync(join(folder, CLOUD_DATABASE_FILE)))
    throw new CannotStart(
      `${resolve(folder)} holds a cloud's data. Give the hub a folder of its own with --data.`,
    );
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
  const held = tryLock(join(folder, 'hub.lock'));
  if (!held)
    throw new FolderInUse(`Another Servery hub is already running on ${resolve(folder)}. Stop it first.`);
  try {
    await giveToOwnerOf(folder, held.name);
    await finishSwap(folder);
    return () => void held.close();
  } catch (error) {
    held.close();
    throw error;
  }
}

/** Its copies before an upgrade or going live are made and checked like any other backup. */
function openEngine(file: string): Engine {
  if (!existsSync(file)) closeSync(openSync(file, 'wx', OWNER_ONLY.file));
  const copier = new Copier();
  return {
    ...openSqlite(file),
    async backUp(label) {
      const to = `${file}.${label}`;
      await copier.run({ from: file, to, takenAt: Date.now() });
      return basename(to);
    },
  };
}

async function openDatabase(folder: string): Promise<Omit<DataFolder, 'close'>> {
  await makeRoomToStart(folder);
  const backupTakenAt = await glanceAtDatabase(folder);
  const engine = openEngine(join(folder, DATABASE_FILE));
  await migrate(engine);
  // Served as it is, a backup would issue invoice numbers that guests already hold.
  if (backupTakenAt !== null)
    await resumeFromBackup(engine, { file: DATABASE_FILE, backupTakenAt, setAsideIn: null, replaced: null });
  const clock = await startClock(engine);
  dateIdsBy(clock.now);
  return { database: new Database(engine, clock.now), computer: { folder, clock } };
}

/** Takes the folder, and brings its database up to date. A damaged one is left exactly as it is. */
export async function openDataFolder(given: string): Promise<DataFolder> {
  const folder = resolve(given);
  let release: (() => void) | undefined;
  try {
    release = await takeFolder(folder);
    const { database, computer } = await openDatabase(folder);
    return { database, computer, close: () => database.close().finally(release) };
  } catch (error) {
    release?.();
    if (error instanceof CannotStart) throw error;
    if (error instanceof Unusable) throw await refusalToStart(folder, error.message);
    if (isCorruption(error)) throw await refusalToStart(folder, `is damaged (${error.message})`);
    throw new CannotStart(`Cannot open the data in ${folder}: ${causeOf(error)}`);
  }
}
