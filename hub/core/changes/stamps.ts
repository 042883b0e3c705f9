import type { Rows } from '../db/rows.ts';
import { TABLE_KINDS, type Change, type StampsRow, type TableName, type Write } from '../db/tables.ts';
import { firstStamp } from './hybrid-clock.ts';

export type Stamps = StampsRow['fields'];

/** Stands for all of a row's fields, and for its being there. */
export const WHOLE_ROW = '*';

/** On a row that only stands in for another copy's. Earlier than any other, so the real one takes its place. */
export const STAND_IN = firstStamp('0'.repeat(12));

export const stampsId = ({ tableName, rowId }: Pick<Write, 'tableName' | 'rowId'>): string =>
  `${tableName} ${rowId}`;

/** An order and its items change as one, and are compared by the order's epoch and revision. */
export const isPartOfOrder = (table: TableName): boolean => table === 'orders' || table === 'orderItems';

/** Two copies never write one of these rows differently, so a sale is spared the cost of stamping them. */
export function isLedger(table: TableName): boolean {
  return (TABLE_KINDS[table] === 'service' && table !== 'offlineSales') || table === 'stockMovements';
}

export function needsStamp({ tableName, kind }: Write): boolean {
  if (kind === 'insert') return !isLedger(tableName);
  return kind === 'delete' || !isPartOfOrder(tableName);
}

/** When a field was last written. Empty for a row from before stamps were kept. */
export function stampOf(stamps: Stamps, field: string): string {
  const [own = '', whole = ''] = [stamps[field], stamps[WHOLE_ROW]];
  return own > whole ? own : whole;
}

export function stampsAfter(stamps: Stamps, { kind, fields }: Write, stamp: string): Stamps {
  const written = kind === 'update' ? Object.keys(fields) : [WHOLE_ROW];
  const later = written.filter((field) => stamp > stampOf(stamps, field));
  return { ...stamps, ...Object.fromEntries(later.map((field) => [field, stamp])) };
}

/** The log is pruned. These stay, so that two copies can merge however long they were apart. */
export async function keepStamps(rows: Rows, tenantId: string, changes: readonly Change[]): Promise<void> {
  const stamped = changes.filter(needsStamp);
  if (stamped.length === 0) return;
  const kept = await rows.findEach<StampsRow>('stamps', tenantId, stamped.map(stampsId));
  const byRow = new Map(kept.map(({ id, fields }) => [id, fields]));
  for (const change of stamped) {
    const id = stampsId(change);
    byRow.set(id, stampsAfter(byRow.get(id) ?? {}, change, change.stamp));
  }
  for (const { id } of kept) {
    await rows.update('stamps', { tenantId, id }, { fields: byRow.get(id) });
    byRow.delete(id);
  }
  await rows.insert(
    'stamps',
    Array.from(byRow, ([id, fields]) => ({ tenantId, id, fields })),
  );
}
