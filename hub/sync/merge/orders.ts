import { isPartOfOrder } from '#core/changes/stamps.ts';
import type { Writer } from '#core/db/writer.ts';
import { nextVersion } from '#restaurant/orders/revision.ts';
import type { Arrived } from './latest-wins.ts';
import type { Fields, Worktop } from './worktop.ts';

// Sales have one writer, so an order's changes normally just arrive in turn. Two meet only when a replaced hub
// hands in, or a restored one takes back what it lost. Then the later epoch's order stands, whole.

/** An item that is being moved is part of two. */
function ordersOf(worktop: Worktop, change: Arrived): unknown[] {
  return change.tableName === 'orders'
    ? [change.rowId]
    : [change.fields.orderId, worktop.held(change).now?.orderId];
}

/** A hub goes on with an order that it split off, unaware of `calledOff`. Only a restatement has every field. */
function isOfCalledOff({ kind, fields }: Arrived, held: Fields): boolean {
  const wasCalledOff =
    held.splitFrom !== null && held.status === 'cancelled' && held.closedAt === held.placedAt;
  return wasCalledOff && kind === 'update' && !('splitFrom' in fields);
}

/** The orders in one transaction of which this end holds a later version, and whether from a later epoch. */
function outdatedIn(worktop: Worktop, changes: readonly Arrived[]): Map<unknown, { overruled: boolean }> {
  const outdated = new Map<unknown, { overruled: boolean }>();
  for (const change of changes) {
    const held = change.tableName === 'orders' && change.kind !== 'delete' && worktop.held(change).now;
    if (!held) continue;
    const epochsAhead = Number(held.epoch) - change.from.epoch;
    const ahead = epochsAhead || Number(held.revision) - Number(change.fields.revision);
    // The order's last change in the transaction speaks for all of it.
    if (ahead > 0) outdated.set(change.rowId, { overruled: epochsAhead > 0 });
    else if (epochsAhead === 0 && isOfCalledOff(change, held))
      outdated.set(change.rowId, { overruled: true });
    else outdated.delete(change.rowId);
  }
  return outdated;
}

/** The orders split off one whose other version stands, and so still holds their dishes. */
function splitOffOverruled(
  changes: readonly Arrived[],
  outdated: ReturnType<typeof outdatedIn>,
): Set<unknown> {
  const undone = changes.filter(
    ({ kind, fields }) => kind === 'insert' && outdated.get(fields.splitFrom)?.overruled,
  );
  return new Set(undone.map(({ rowId }) => rowId));
}

/** Kept, since its token was called and a bill may name it, but with nothing to cook or to pay. */
function calledOff(change: Arrived): Arrived {
  const { tableName, fields } = change;
  const closed = tableName === 'orders' && { closedAt: fields.placedAt, readyAt: null };
  return { ...change, fields: { ...fields, ...closed, status: 'cancelled' } };
}

/** Merges one transaction. Answers the orders for which this end's version was kept against another epoch's. */
export function mergeOrders(
  worktop: Worktop,
  changes: readonly Arrived[],
  mergeOther: (change: Arrived) => void,
): string[] {
  const outdated = outdatedIn(worktop, changes);
  const undone = splitOffOverruled(changes, outdated);
  for (const id of undone) outdated.set(id, { overruled: true });
  for (const sent of changes) {
    const { tableName, kind, fields, from } = sent;
    const change =
      tableName === 'orders' && kind !== 'delete'
        ? { ...sent, fields: { ...fields, epoch: from.epoch } }
        : sent;
    const { now } = worktop.held(change);
    if (!isPartOfOrder(tableName) || kind === 'delete') mergeOther(change);
    else if (!now && ordersOf(worktop, change).some((id) => undone.has(id))) mergeOther(calledOff(change));
    else if (ordersOf(worktop, change).some((id) => outdated.has(id))) continue;
    else if (now) worktop.put({ ...change, kind: 'update' }, { ...now, ...change.fields });
    else mergeOther(change);
  }
  return [...outdated].flatMap(([id, { overruled }]) => (overruled ? String(id) : []));
}

/** The sender holds parts of both versions. Sent this one whole, it is equal again. */
export async function restateOrder(db: Writer, id: string): Promise<void> {
  const order = await db.find('orders', id);
  if (!order) return;
  await db.update('orders', id, await nextVersion(db, order));
  await db.restate('orders', id);
  for (const item of await db.findAll('orderItems', { orderId: id }, 'position'))
    await db.restate('orderItems', item.id);
}
