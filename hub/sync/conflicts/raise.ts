import { createHash } from 'node:crypto';
import type { Writer } from '#core/db/writer.ts';
import type { Conflict } from '#shared/api/cloud-link.ts';

export interface Finding extends Pick<Conflict, 'kind' | 'message'> {
  /** What it is about. Both ends may find it, and by this it is one conflict. */
  about: readonly string[];
  customerId?: string;
}

type Named = Pick<Finding, 'kind' | 'about'>;

function idOf({ kind, about }: Named): string {
  return createHash('sha1')
    .update([kind, ...about.toSorted()].join(' '))
    .digest('hex');
}

export async function raise(db: Writer, finding: Finding): Promise<void> {
  const { kind, message, customerId = null } = finding;
  const id = idOf(finding);
  if (!(await db.find('conflicts', id)))
    await db.insert('conflicts', { id, kind, message, customerId, raisedAt: db.now, seenAt: null });
}

/** For one that has settled itself. */
export async function withdraw(db: Writer, named: Named): Promise<void> {
  const id = idOf(named);
  if ((await db.find('conflicts', id))?.seenAt === null) await db.update('conflicts', id, { seenAt: db.now });
}
