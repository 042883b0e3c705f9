// SQLite's (the second when it cannot grow its index of the write-ahead log), the system's, and PostgreSQL's.
const CODES: readonly unknown[] = ['SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE', 'ENOSPC', 'EDQUOT', '53100'];

export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && 'code' in error && CODES.includes(error.code);
}

/** For a write that a request can do without. Resolves to null if there was no room for it. */
export function ifThereIsRoom<Result>(write: Promise<Result>): Promise<Result | null> {
  return write.catch((error: unknown) => {
    if (isDiskFull(error)) return null;
    throw error;
  });
}
