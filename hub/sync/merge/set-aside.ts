import { createHash } from 'node:crypto';
import type { Writer } from '#core/db/writer.ts';
import { cleanText } from '#shared/api/fields.ts';
import { raise } from '#sync/conflicts/raise.ts';
import { notKnownYet, rejected } from '#sync/conflicts/wording.ts';
import type { Transaction } from '#sync/protocol.ts';

export const LATER_RELEASE = 'It is from a later release';

/** Keeps what cannot be taken in, so that it neither blocks the rest nor vanishes, and tells both ends. */
export async function setAside(
  db: Writer,
  sent: Transaction,
  { sender, isCloud, reason: given }: { sender: string; isCloud: boolean; reason: string },
): Promise<void> {
  // By its stamp first, so that they are tried again in the order they were made.
  const id = `${sent.stamp}-${createHash('sha1').update(JSON.stringify(sent)).digest('hex')}`;
  const reason = cleanText(given.slice(0, 300));
  if (!(await db.find('setAside', id)))
    await db.insert('setAside', { id, sent, sender, reason, keptAt: db.now });
  // Or two ends could tell each other for ever of conflicts that neither can read.
  if (sent.changes.every(({ table }) => table === 'conflicts')) return;
  await raise(db, reason === LATER_RELEASE ? notKnownYet(isCloud) : rejected(id, sent, reason, isCloud));
}
