import { endSessionsOf } from '#core/auth/sessions.ts';
import type { Writer } from '#core/db/writer.ts';
import { readOwner } from './owner.ts';

/** No route does this: it takes the hub's own keyboard. Resolves to the owner's username. */
export async function resetOwnerPassword(db: Writer, passwordHash: string): Promise<string> {
  const owner = await readOwner(db);
  await db.update('users', owner.id, { passwordHash });
  await endSessionsOf(db, owner.id);
  return owner.username;
}
