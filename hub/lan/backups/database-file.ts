import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import * as z from 'zod';

export const DATABASE_FILE = 'servery.db';

/** What SQLite keeps beside a database. The `-wal` may hold the latest sales. */
export const COMPANIONS = ['-wal', '-shm', '-journal'];

/** A table that only a backup has. It holds the moment that the backup was taken. */
export const BACKUP_NOTE = 'backup_note';

const MAGIC = 'SQLite format 3\0';
const HEADER_BYTES = 100;

/** The message goes on from a file's name: "is empty". */
export class Unusable extends Error {}

export function isCorruption(error: unknown): error is Error {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
}

export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/**
 * Looks before SQLite does, which takes an empty file for a new database and deletes its `-wal`.
 * Never call it in a process that has the file open: closing any handle to it drops SQLite's locks.
 */
export function checkHeader(file: string): { isShort: boolean } {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Unusable('does not exist');
  if (!stats.isFile()) throw new Unusable('is not a file');
  const header = Buffer.alloc(HEADER_BYTES);
  const handle = openSync(file, 'r');
  try {
    const read = readSync(handle, header);
    if (read === 0) throw new Unusable('is empty');
    if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) throw new Unusable('is not a Servery database');
    const whole = Math.max(HEADER_BYTES, header.readUInt16BE(16) * header.readUInt32BE(28));
    return { isShort: fstatSync(handle).size < whole };
  } finally {
    closeSync(handle);
  }
}

/** Throws unless every page is in order. `integrity_check` also compares each index with its table. */
export function checkPages(sqlite: Sqlite.Database, depth: 'quick_check' | 'integrity_check'): void {
  const finding = String(sqlite.pragma(`${depth}(1)`, { simple: true }));
  if (finding !== 'ok') throw new Unusable(`is damaged (${finding.split('\n').at(-1)})`);
}

/** Opens a file so that nothing in it can change, and reads one moment of it. */
export async function reading<Result>(
  file: string,
  read: (sqlite: Sqlite.Database) => Result | Promise<Result>,
): Promise<Result> {
  const { isShort } = checkHeader(file);
  if (isShort && sizeOf(`${file}-wal`) === 0) throw new Unusable('is cut short: its end is missing');
  const sqlite = new Sqlite(file, { readonly: true });
  try {
    sqlite.exec('begin; select 1 from sqlite_schema limit 1');
    // After a power cut the rest may be in the -wal.
    if (isShort) checkPages(sqlite, 'quick_check');
    return await read(sqlite);
  } catch (error) {
    throw isCorruption(error) ? new Unusable(`is damaged (${error.message})`) : error;
  } finally {
    sqlite.close();
  }
}

export function tablesOf(sqlite: Sqlite.Database): string[] {
  const names = sqlite.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  return z.array(z.string()).parse(names);
}

/** How many migrations it has had. */
export function formatOf(sqlite: Sqlite.Database): number {
  const tables = tablesOf(sqlite);
  if (!tables.includes('migrations') || !tables.includes('tenants'))
    throw new Unusable('is not a Servery database');
  return Number(sqlite.prepare('select max(number) from migrations').pluck().get());
}

export function holdsRestaurant(sqlite: Sqlite.Database): boolean {
  return formatOf(sqlite) > 0 && sqlite.prepare('select 1 from tenants').get() !== undefined;
}

/** Null for a database that is not a backup. */
export function notedMoment(sqlite: Sqlite.Database): number | null {
  if (!tablesOf(sqlite).includes(BACKUP_NOTE)) return null;
  return Number(sqlite.prepare(`select taken_at from ${BACKUP_NOTE}`).pluck().get());
}

/** A database that was copied by hand is as old as its last change, whose stamp begins with its time. */
export function momentOf(sqlite: Sqlite.Database): number {
  return notedMoment(sqlite) ?? parseInt(String(sqlite.prepare('select stamp from tenants').pluck().get()));
}
