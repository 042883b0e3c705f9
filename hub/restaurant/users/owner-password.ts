import { endSessionsOf } from '#core/auth/sessions.ts';
import type { Writer } from '#core/db/writer.ts';

/** No route does this: it takes the hub's own keyboard. Resolves to the owner's username. */
export async function resetOwnerPassword(db: Writer, passwordHash: string): Promise<string> {
  const owner = await db
    .selectFrom('users')
    .select(['id', 'username'])
    .where('role', '=', 'admin')
    .where('archivedAt', 'is', null)
    .orderBy('createdAt')
    .executeTakeFirstOrThrow();
  await db.update('users', owner.id, { passwordHash });
  await endSessionsOf(db, owner.id);
  return owner.username;
}
