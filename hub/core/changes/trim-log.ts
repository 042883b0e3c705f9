import type { Engine } from '../db/engine.ts';
import type { Reader } from '../db/reader.ts';
import { PEER_CURSOR } from './change-log.ts';

/** Keeps whatever a linked peer has not acknowledged. The log is no logged table, so this needs no `Writer`. */
export async function trimLog(
  { kysely }: Engine,
  db: Reader,
  before: number,
  limit: number,
): Promise<number> {
  const acknowledged = (await db.find('logCursors', PEER_CURSOR))?.seq ?? Number.MAX_SAFE_INTEGER;
  const oldest = await db
    .selectFrom('changes')
    .select(['seq', 'madeAt'])
    .where('seq', '<=', acknowledged)
    .orderBy('seq')
    .limit(limit)
    .execute();
  // An entry from a time when the clock was far ahead must not keep all that follow it.
  const farAhead = 2 * db.now - before;
  const firstKept = oldest.findIndex(({ madeAt }) => madeAt >= before && madeAt < farAhead);
  const last = oldest[(firstKept < 0 ? oldest.length : firstKept) - 1];
  if (!last) return 0;
  // First, so that nobody takes the log to hold what it no longer does.
  await kysely
    .updateTable('tenants')
    .set({ prunedTo: last.seq })
    .where('id', '=', db.tenantId)
    .where('prunedTo', '<', last.seq)
    .execute();
  const { numDeletedRows } = await kysely
    .deleteFrom('changes')
    .where('tenantId', '=', db.tenantId)
    .where('seq', '<=', last.seq)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}
