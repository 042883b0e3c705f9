import type { Database } from '#core/db/database.ts';
import type { Batch, Position } from '#sync/protocol.ts';
import { packLog } from './from-log.ts';
import { Parcel } from './parcel.ts';
import { packCopy, START_OF_COPY } from './whole-copy.ts';

/** What follows a position: the log if it still reaches back that far, else a whole copy. */
export async function nextBatch(
  database: Database,
  tenantId: string,
  peer: string,
  held: Position | null,
): Promise<Batch> {
  const db = database.reader(tenantId);
  const { seq: latest, prunedTo } = await db.tenant();
  const from = held && held.seq >= prunedTo && held.seq <= latest ? held : null;
  const { seq, copyAt } = from ?? { seq: latest, copyAt: START_OF_COPY };
  const parcel = new Parcel();
  const to = copyAt
    ? { seq, copyAt: await packCopy(database, tenantId, parcel, copyAt) }
    : { seq: await packLog(db, parcel, { after: seq, upTo: latest, peer }), copyAt };

  const now = await db.tenant();
  if (now.prunedTo > seq) return nextBatch(database, tenantId, peer, null);
  // A copy is whole only once the log has caught up with its last step.
  const more = to.copyAt !== null || to.seq < (copyAt ? now.seq : latest);
  return { type: 'batch', from, to, more, transactions: parcel.transactions };
}
