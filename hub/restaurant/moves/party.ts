import type { Reader } from '#core/db/reader.ts';
import type { DiningTableRow, OrderRow, ReservationRow } from '#core/db/tables.ts';
import type { Destination } from '#shared/api/floor.ts';
import { isAt, type Place } from '#shared/orders/place.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { diningTables } from '../tables/edit-tables.ts';
import { seatedParties } from '../tables/free-table.ts';

/** Whoever is at one table or on one tab, which may be nobody. */
export interface Party extends Pick<OrderRow, 'tableId' | 'tabId' | 'callName' | 'guests'> {
  table: DiningTableRow | null;
  /** Open, and oldest first. */
  orders: LoadedOrder[];
  booking: ReservationRow | undefined;
}

export async function partyAt(db: Reader, { tableId = null, tabId = null }: Place): Promise<Party> {
  const open = await db
    .selectFrom('orders')
    .select('id')
    .where('closedAt', 'is', null)
    .where(tableId ? 'tableId' : 'tabId', '=', tableId ?? tabId)
    .orderBy('placedAt')
    .orderBy('tokenNo')
    .execute();
  const orders = await loadOrders(
    db,
    open.map(({ id }) => id),
  );
  const booking = (await seatedParties(db)).find(({ tableIds }) => tableId && tableIds.includes(tableId));
  return {
    tableId,
    tabId,
    orders,
    booking,
    table: tableId ? ((await db.find('diningTables', tableId)) ?? null) : null,
    callName: orders[0]?.callName ?? null,
    guests: orders.findLast(({ guests }) => guests !== null)?.guests ?? booking?.peopleCount ?? null,
  };
}

export async function partyToJoin(db: Reader, from: Place, to: Destination): Promise<Party> {
  if (isAt(from, to)) throw new Refusal(400, 'Choose another table or tab to move to.');
  if ('tableId' in to) await diningTables.get(db, to.tableId, 400);
  const party = await partyAt(db, to);
  return 'name' in to ? { ...party, callName: party.callName ?? to.name } : party;
}

export function nameOf({ table, tabId, callName }: Pick<Party, 'table' | 'tabId' | 'callName'>): string {
  if (table) return `Table ${table.title}`;
  return tabId ? `Tab ${callName ?? ''}`.trim() : 'the counter';
}

/** Those who join a party are numbered on from here. */
export function lastSeatOf({ guests, orders }: Party): number {
  return Math.max(guests ?? 0, ...orders.flatMap(({ items }) => items.map(({ seat }) => seat ?? 0)));
}
