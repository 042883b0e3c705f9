import type { Reader } from '#core/db/reader.ts';
import type { UserRow } from '#core/db/tables.ts';

/** The admin who founded the restaurant. */
export function readOwner(db: Reader): Promise<Pick<UserRow, 'id' | 'username'>> {
  return db
    .selectFrom('users')
    .select(['id', 'username'])
    .where('role', '=', 'admin')
    .where('archivedAt', 'is', null)
    .orderBy('createdAt')
    .executeTakeFirstOrThrow();
}
