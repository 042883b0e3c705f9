import { setImmediate as yieldToOrders } from 'node:timers/promises';
import { firstStamp } from '#core/changes/hybrid-clock.ts';
import { stampsId, WHOLE_ROW, type Stamps } from '#core/changes/stamps.ts';
import type { Database } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import type { LoggedTable, OrderItemRow, Write } from '#core/db/tables.ts';
import { fieldsOf } from '#core/db/writer.ts';
import { groupBy } from '#shared/group-by.ts';
import type { Position } from '#sync/protocol.ts';
import { isSynced, SYNCED_TABLES } from '#sync/records/row-schemas.ts';
import type { Parcel } from './parcel.ts';

// A copy is read in steps while the restaurant goes on, so it is of no one moment. The log that follows it,
// from where it began, makes it so.

type Part = LoggedTable | 'stamps';
type Place = NonNullable<Position['copyAt']>;

/** `stamps` stands for the rows that were deleted. Items go with their orders. */
const PARTS: readonly Part[] = ['stamps', ...SYNCED_TABLES.filter((table) => table !== 'orderItems')];
const ROWS_PER_STEP: Partial<Record<Part, number>> = { photos: 1, orders: 25 };
const USUAL_STEP = 100;

export const START_OF_COPY: Place = { table: 'stamps', id: '' };

const inserted = (tableName: LoggedTable, row: { id: string }): Write => ({
  tableName,
  rowId: row.id,
  kind: 'insert',
  fields: fieldsOf(row),
});

async function itemsOf(db: Reader, orderIds: string[]): Promise<Map<string, OrderItemRow[]>> {
  const items = await db.selectFrom('orderItems').selectAll().where('orderId', 'in', orderIds).execute();
  return groupBy(items, ({ orderId }) => orderId);
}

/** As the history that would have left these stamps: the row's insertion, then its later edits. */
function packHistory(parcel: Parcel, row: Write, stamps: Stamps, insertedAt: string): void {
  const edited = Object.entries(stamps).filter(([field, at]) => field !== WHOLE_ROW && at > insertedAt);
  for (const [stamp, fields] of groupBy(edited, ([, at]) => at)) {
    parcel.begin(stamp, 0);
    const values = Object.fromEntries(fields.map(([field]) => [field, row.fields[field]]));
    parcel.add({ ...row, kind: 'update', fields: values });
  }
}

/** Packs rows until the parcel is full. Resolves to the id of the last. */
export async function packRows(
  db: Reader,
  parcel: Parcel,
  table: LoggedTable,
  rows: readonly { id: string; epoch?: number }[],
): Promise<string> {
  const ids = rows.map(({ id }) => id);
  const keyOf = (rowId: string): string => stampsId({ tableName: table, rowId });
  const stamps = new Map((await db.findEach('stamps', ids.map(keyOf))).map(({ id, fields }) => [id, fields]));
  const items = table === 'orders' ? await itemsOf(db, ids) : undefined;
  const longAgo = firstStamp((await db.tenant()).origin);

  for (const row of rows) {
    const own = stamps.get(keyOf(row.id)) ?? {};
    const insertedAt = own[WHOLE_ROW] ?? longAgo;
    const write = inserted(table, row);
    parcel.begin(insertedAt, row.epoch ?? 0);
    parcel.add(write);
    for (const item of items?.get(row.id) ?? []) parcel.add(inserted('orderItems', item));
    packHistory(parcel, write, own, insertedAt);
    if (parcel.isFull) return row.id;
  }
  return ids.at(-1) ?? '';
}

/** Stamps whose row is gone. */
async function packDeletions(db: Reader, parcel: Parcel, ids: readonly string[]): Promise<string> {
  const kept = (await db.findEach('stamps', ids)).map(({ id, fields }) => {
    const [table = '', ...rowId] = id.split(' ');
    return { table, rowId: rowId.join(' '), deletedAt: fields[WHOLE_ROW] };
  });
  for (const [tableName, ofTable] of groupBy(kept, ({ table }) => table)) {
    if (!isSynced(tableName)) continue;
    const rowIds = ofTable.map(({ rowId }) => rowId);
    const there = await db.selectFrom(tableName).select('id').where('id', 'in', rowIds).execute();
    for (const { rowId, deletedAt } of ofTable) {
      if (!deletedAt || there.some(({ id }) => id === rowId)) continue;
      parcel.begin(deletedAt, 0);
      parcel.add({ tableName, rowId, kind: 'delete', fields: {} });
    }
  }
  return ids.at(-1) ?? '';
}

async function packStep(db: Reader, parcel: Parcel, place: Place): Promise<Place | null> {
  const part = PARTS.find((each) => each === place.table);
  // A copy begun by another release.
  if (!part) return START_OF_COPY;
  const rows = await db
    .selectFrom(part)
    .selectAll()
    .where('id', '>', place.id)
    .orderBy('id')
    .limit(ROWS_PER_STEP[part] ?? USUAL_STEP)
    .execute();
  if (rows.length === 0) {
    const table = PARTS[PARTS.indexOf(part) + 1];
    return table ? { table, id: '' } : null;
  }
  const ids = rows.map(({ id }) => id);
  const id = await (part === 'stamps' ? packDeletions(db, parcel, ids) : packRows(db, parcel, part, rows));
  return { table: part, id };
}

/** Packs the next stretch of a whole copy. Resolves to the place reached, or null at its end. */
export async function packCopy(
  database: Database,
  tenantId: string,
  parcel: Parcel,
  from: Place,
): Promise<Place | null> {
  let reached: Place | null = from;
  while (reached && !parcel.isFull) {
    const place: Place = reached;
    reached = await database.read(tenantId, (db) => packStep(db, parcel, place));
    await yieldToOrders();
  }
  return reached;
}
