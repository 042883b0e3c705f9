import type { Reader } from '#core/db/reader.ts';
import type { ReservationRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';

export function seatedParties(db: Reader): Promise<ReservationRow[]> {
  return db
    .selectFrom('reservations')
    .selectAll()
    .where('status', '=', 'occupied')
    .orderBy('startsAt')
    .execute();
}

export async function hasOpenOrder(db: Reader, tableIds: readonly string[]): Promise<boolean> {
  const open = await db
    .selectFrom('orders')
    .select('id')
    .where('closedAt', 'is', null)
    .where('tableId', 'in', tableIds)
    .limit(1)
    .execute();
  return open.length > 0;
}

/** After an order closes: a party seated by reservation has left once none of its tables has an open order. */
export async function freeTable(db: Writer, tableId: string): Promise<void> {
  for (const party of await seatedParties(db)) {
    if (!party.tableIds.includes(tableId) || (await hasOpenOrder(db, party.tableIds))) continue;
    await db.update('reservations', party.id, { status: 'completed', updatedAt: db.now });
  }
}
