import { fdatasyncSync } from 'node:fs';
import { open } from 'node:fs/promises';
import Sqlite from 'better-sqlite3';
import { BACKUP_NOTE, checkPages, notedMoment, reading, Unusable } from './database-file.ts';
import { OWNER_ONLY, putInPlace, removeDatabase } from './disk.ts';

const PARTIAL = '.partial';

// 1 MB. Left to pile up, unwritten pages would stand in the disk's queue ahead of an order's own flush.
const PAGES_PER_FLUSH = 256;

export interface Copy {
  from: string;
  to: string;
  takenAt: number;
}

/** The source stays in one read transaction, so orders that arrive meanwhile neither wait nor restart the copy. */
async function copyPages(from: string, to: string): Promise<void> {
  const handle = await open(to, 'wx', OWNER_ONLY.file);
  const progress = (): number => {
    fdatasyncSync(handle.fd);
    return PAGES_PER_FLUSH;
  };
  await reading(from, (source) => source.backup(to, { progress })).finally(() => handle.close());
}

/** Leaves one file that says when it was taken, and that opens on a read-only disk. */
function seal(file: string, takenAt: number): void {
  const copy = new Sqlite(file);
  try {
    copy.pragma('locking_mode = EXCLUSIVE');
    copy.pragma('journal_mode = DELETE');
    if (notedMoment(copy) === null) copy.exec(`create table ${BACKUP_NOTE} as select ${takenAt} as taken_at`);
  } finally {
    copy.close();
  }
}

export function checkWhole(file: string): Promise<void> {
  return reading(file, (sqlite) => checkPages(sqlite, 'integrity_check'));
}

/**
 * Copies a database, live or not. The copy gets its name only once it is whole, checked and on the disk.
 * It takes a while, so never call it in a process that serves. `Unusable` is about the source.
 */
export async function writeCopy({ from, to, takenAt }: Copy): Promise<void> {
  const partial = to + PARTIAL;
  try {
    await removeDatabase(partial);
    await copyPages(from, partial);
    try {
      seal(partial, takenAt);
      await checkWhole(partial);
    } catch (error) {
      await checkWhole(from);
      throw error instanceof Unusable ? new Error('the copy did not read back as it was written') : error;
    }
    await putInPlace(partial, to);
  } finally {
    // Half a copy left on a full disk would keep it full.
    await removeDatabase(partial);
  }
}
