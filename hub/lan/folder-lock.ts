import Sqlite from 'better-sqlite3';

/**
 * Null when another process has it. The operating system holds this lock, so it ends with the process and a
 * power cut leaves nothing stale.
 */
export function tryLock(path: string): Sqlite.Database | null {
  const file = new Sqlite(path, { timeout: 0 });
  try {
    file.pragma('journal_mode = MEMORY');
    return file.exec('begin exclusive');
  } catch (error) {
    file.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return null;
    throw error;
  }
}
