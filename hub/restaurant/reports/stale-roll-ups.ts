import type { Reader } from '#core/db/reader.ts';
import type { Change } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';

// A commit in itself, so short enough not to hold an order up.
const CHANGES_AT_ONCE = 300;
const CURSOR_ID = 'reports';

export const monthOf = (day: string): string => day.slice(0, 7);

async function cursorOf(db: Reader): Promise<number> {
  return (await db.find('logCursors', CURSOR_ID))?.seq ?? 0;
}

/** The business days whose figures some changes alter, or `all`. */
async function daysAlteredBy(
  db: Reader,
  changes: readonly Pick<Change, 'tableName' | 'rowId' | 'kind'>[],
): Promise<string[] | 'all'> {
  const days: string[] = [];
  for (const table of ['orders', 'invoices', 'creditNotes', 'writeOffs'] as const) {
    const ofTable = changes.filter(({ tableName }) => tableName === table);
    if (ofTable.some(({ kind }) => kind === 'delete')) return 'all';
    if (ofTable.length === 0) continue;
    const ids = [...new Set(ofTable.map(({ rowId }) => rowId))];
    const rows = await db.selectFrom(table).select('businessDay').distinct().where('id', 'in', ids).execute();
    days.push(...rows.map(({ businessDay }) => businessDay));
  }
  return days;
}

/**
 * Follows the change log a little further, and drops the roll-ups that it makes stale. So no command has to know
 * of reports, and a sale that arrives late is counted. Resolves to the `seq` reached.
 */
export async function dropStaleRollUps(db: Writer, upTo: number): Promise<number> {
  const cursor = await cursorOf(db);
  if (cursor >= upTo) return cursor;
  const hasRollUps = await db.selectFrom('rollUps').select('id').limit(1).executeTakeFirst();
  const until = Math.min(upTo, cursor + CHANGES_AT_ONCE);
  const changes = hasRollUps
    ? await db
        .selectFrom('changes')
        .select(['tableName', 'rowId', 'kind'])
        .where('seq', '>', cursor)
        .where('seq', '<=', until)
        .execute()
    : [];

  // With some of the log pruned, nothing is known of what changed.
  const days = changes.length === until - cursor ? await daysAlteredBy(db, changes) : 'all';
  const all = db.selectFrom('rollUps').select('id');
  const stale = days === 'all' ? all : all.where('id', 'in', ['', ...days, ...days.map(monthOf)]);
  for (const { id } of await stale.execute()) await db.delete('rollUps', id);

  const seq = days === 'all' ? upTo : until;
  if (cursor === 0) await db.insert('logCursors', { id: CURSOR_ID, seq });
  else await db.update('logCursors', CURSOR_ID, { seq });
  return seq;
}

/** Whether a tally begun at this `seq` may be kept: any later change has yet to pass the cursor. */
export async function isStillAt(db: Reader, seq: number): Promise<boolean> {
  return (await cursorOf(db)) === seq;
}
