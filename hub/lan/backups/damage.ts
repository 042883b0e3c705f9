import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { CannotStart } from '#core/cannot-start.ts';
import { isDiskFull } from '#core/disk-full.ts';
import {
  checkPages,
  DATABASE_FILE,
  formatOf,
  momentOf,
  notedMoment,
  reading,
  sizeOf,
  tablesOf,
  Unusable,
} from './database-file.ts';
import { causeOf } from './disk.ts';
import { readNotebook } from './notebook.ts';
import { shelfIn } from './second-folder.ts';
import { BACKUPS_FOLDER, backupsIn, milestonesIn, type Shelved } from './shelf.ts';
import { inWords, restoreCommandLine } from './wording.ts';

/** Each place's backups, newest first. */
async function backupsByPlace(folder: string): Promise<Shelved[][]> {
  const { secondFolder } = await readNotebook(folder);
  const own = await backupsIn(join(folder, BACKUPS_FOLDER));
  const second = secondFolder ? await backupsIn(shelfIn(secondFolder)) : [];
  // One stick may serve several hubs.
  const ours = second.filter(({ restaurant }) => restaurant === (own[0]?.restaurant ?? restaurant));
  return [own, ours, await milestonesIn(folder)];
}

/** Each was checked when it was made, but whatever harmed the database may have reached it since. */
async function firstGood(backups: readonly Shelved[]): Promise<Shelved[]> {
  for (const backup of backups) {
    const takenAt = await reading(backup.path, (sqlite) => {
      checkPages(sqlite, 'quick_check');
      return momentOf(sqlite);
    }).catch(() => null);
    if (takenAt !== null) return [{ ...backup, takenAt }];
  }
  return [];
}

/** `finding` goes on from the database's name. */
export async function refusalToStart(folder: string, finding: string): Promise<CannotStart> {
  const good = (await Promise.all((await backupsByPlace(folder)).map(firstGood))).flat();
  const [newest] = good.sort((a, b) => b.takenAt - a.takenAt);
  return new CannotStart(
    [
      `The hub has not started: ${join(folder, DATABASE_FILE)} ${finding}. Nothing was changed.`,
      newest
        ? `The newest good backup is ${newest.name}, from ${inWords(newest.takenAt)}. To restore it, run:`
        : 'No good backup was found here. If you have one elsewhere, run:',
      '',
      `  ${restoreCommandLine(folder, newest?.path ?? 'BACKUP_FILE')}`,
      '',
      'What is there now will be set aside, not deleted. To begin an empty restaurant instead, name another folder with --data.',
    ].join('\n'),
  );
}

function touchEveryTable(sqlite: Sqlite.Database): void {
  for (const table of tablesOf(sqlite)) sqlite.prepare(`select * from "${table}" limit 1`).get();
}

/**
 * A glance before anything may write, which takes no longer with years of history. Throws `Unusable`.
 * Resolves to the moment of the backup, if what lies there is a backup that was put in place by hand.
 */
export async function glanceAtDatabase(folder: string): Promise<number | null> {
  const file = join(folder, DATABASE_FILE);
  const hasLived = async (): Promise<boolean> => (await backupsByPlace(folder)).flat().length > 0;
  if (sizeOf(file) === 0) {
    if (sizeOf(`${file}-wal`) === 0 && !(await hasLived())) return null;
    throw new Unusable(existsSync(file) ? 'is empty' : 'is missing');
  }
  return reading(file, async (sqlite) => {
    // As a first start leaves it, if it is cut off.
    if (tablesOf(sqlite).every((table) => table === 'migrations')) {
      if (await hasLived()) throw new Unusable('is empty');
      return null;
    }
    formatOf(sqlite);
    touchEveryTable(sqlite);
    return notedMoment(sqlite);
  }).catch((error: unknown) => {
    // A full disk is no reason to restore.
    if (error instanceof Unusable || isDiskFull(error)) throw error;
    throw new Unusable(`cannot be read (${causeOf(error)})`);
  });
}
