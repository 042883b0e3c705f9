import type { Reader } from '../db/reader.ts';
import type { Rows } from '../db/rows.ts';
import { TABLE_KINDS, type Change, type TenantRow, type Write } from '../db/tables.ts';
import { laterOf, stampAfter } from './hybrid-clock.ts';
import { keepStamps } from './stamps.ts';

/** The row of `logCursors` that says how much the other end of a link has acknowledged. The rest is never pruned. */
export const PEER_CURSOR = 'peer';

/** A change without its values: enough to know what to show again. */
export type ChangeMark = Pick<Change, 'seq' | 'tableName' | 'rowId' | 'kind'>;

/** A photo's bytes are fetched by its id, which is their hash, so the log need not hold them twice. */
function withoutBytes({ tableName, fields }: Write): Write['fields'] {
  return tableName === 'photos' ? { ...fields, bytes: undefined } : fields;
}

/** Numbers a transaction's writes from the restaurant's locked row, so that no cursor can skip one. */
export async function appendToLog(
  rows: Rows,
  tenant: TenantRow,
  writes: readonly Write[],
  now: number,
): Promise<Change[]> {
  const { id: tenantId, origin, epoch } = tenant;
  const logged = writes.filter((write) => TABLE_KINDS[write.tableName] !== 'local');
  if (logged.length === 0) return [];
  // What this copy writes from now on is later than all it has been told of, whatever the two clocks say.
  const latest = logged.reduce((stamp, { from }) => laterOf(stamp, from?.stamp), tenant.stamp);
  const here = { stamp: stampAfter(latest, now, origin), origin, epoch };
  const changes = logged.map((write, index) => ({
    tenantId,
    seq: tenant.seq + 1 + index,
    madeAt: now,
    tableName: write.tableName,
    rowId: write.rowId,
    kind: write.kind,
    fields: withoutBytes(write),
    ...(write.from ?? here),
  }));
  await rows.insert('changes', changes);
  await rows.update('tenants', { id: tenantId }, { seq: tenant.seq + changes.length, stamp: here.stamp });
  await keepStamps(rows, tenantId, changes);
  return changes;
}

/** The changes after a cursor, or null if the log does not hold them all or they are more than `limit`. */
export async function changesSince(db: Reader, cursor: number, limit: number): Promise<ChangeMark[] | null> {
  const missed = (await db.tenant()).seq - cursor;
  if (missed < 0 || missed > limit) return null;
  const marks = await db
    .selectFrom('changes')
    .select(['seq', 'tableName', 'rowId', 'kind'])
    .where('seq', '>', cursor)
    .orderBy('seq')
    .execute();
  return marks.length === missed ? marks : null;
}

/** Whether one field of a row has been given another value after a cursor. */
export async function fieldChangedSince(
  db: Reader,
  cursor: number,
  rowId: string,
  field: string,
): Promise<boolean> {
  const changes = await db
    .selectFrom('changes')
    .select('fields')
    .where('seq', '>', cursor)
    .where('rowId', '=', rowId)
    .where('kind', '=', 'update')
    .execute();
  return changes.some(({ fields }) => field in fields);
}
