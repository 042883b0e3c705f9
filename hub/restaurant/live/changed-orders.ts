import type { ChangeMark } from '#core/changes/change-log.ts';
import type { Reader } from '#core/db/reader.ts';
import { findOrder, type LoadedOrder } from '../orders/load-orders.ts';

export interface ChangedOrder {
  type: 'new_order' | 'order_update';
  /** Of its latest change, so that a screen cut off between two orders resumes at the second. */
  seq: number;
  order: LoadedOrder;
}

// An open order shows its table's title and its customer's name, so an edit of either changes it.
const REFERENCES: Partial<Record<ChangeMark['tableName'], 'tableId' | 'customerId'>> = {
  diningTables: 'tableId',
  customers: 'customerId',
};

async function ordersTouchedBy(db: Reader, { tableName, rowId, kind }: ChangeMark): Promise<string[]> {
  if (tableName === 'orders') return [rowId];
  const reference = REFERENCES[tableName];
  if (!reference || kind !== 'update') return [];
  const orders = await db
    .selectFrom('orders')
    .select('id')
    .where('closedAt', 'is', null)
    .where(reference, '=', rowId)
    .execute();
  return orders.map(({ id }) => id);
}

/** Turns a stretch of the change log into the orders it touched, each once, as they are now. */
export async function changedOrders(db: Reader, changes: readonly ChangeMark[]): Promise<ChangedOrder[]> {
  const touched = new Map<string, Omit<ChangedOrder, 'order'>>();
  for (const change of changes) {
    for (const id of await ordersTouchedBy(db, change)) {
      const type = touched.get(id)?.type ?? (change.kind === 'insert' ? 'new_order' : 'order_update');
      touched.set(id, { type, seq: change.seq });
    }
  }
  const changed: ChangedOrder[] = [];
  for (const [id, mark] of touched) {
    const order = await findOrder(db, id);
    if (order) changed.push({ ...mark, order });
  }
  changed.sort((a, b) => a.seq - b.seq);
  // One change can touch several orders. Only the last may claim it, or a cursor would skip the rest.
  return changed.map((each, index) =>
    changed[index + 1]?.seq === each.seq ? { ...each, seq: each.seq - 1 } : each,
  );
}
