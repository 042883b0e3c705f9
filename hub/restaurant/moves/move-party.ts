import type { Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { floorApi } from '#shared/api/floor.ts';
import { isAt } from '#shared/orders/place.ts';
import { Refusal } from '#shared/refusal.ts';
import { checkUnsplit } from '../bills/check-unsplit.ts';
import { loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import type { Paper } from '../paper.ts';
import { areaOf } from '../reservations/check-tables.ts';
import { lastSeatOf, nameOf, partyAt, partyToJoin, type Party } from './party.ts';
import { countGuests, reseat } from './reseat.ts';

/** With none of these left, whoever is there now is not the party that the waiter meant. */
function checkStillThere(seen: readonly LoadedOrder[], party: Party): void {
  if (seen.some((order) => order.status === 'open' && isAt(order, party))) return;
  const gone = seen.find(({ status }) => status === 'open');
  throw new Refusal(
    409,
    gone
      ? `That party is now at ${nameOf(gone)}: someone else moved it. Nothing was changed.`
      : 'Those orders have been closed. Nothing was moved.',
  );
}

/** A table holds one reservation, so one that joins another's, or leaves for the bar, ends with its last table. */
async function moveBooking(db: Writer, { booking, tableId: left }: Party, hosts: Party): Promise<void> {
  if (!booking) return;
  const taken = hosts.tableId && !hosts.booking ? [hosts.tableId] : [];
  const tableIds = booking.tableIds.flatMap((id) => (id === left ? taken : id));
  await db.update('reservations', booking.id, {
    ...(tableIds.length > 0 ? { tableIds, area: await areaOf(db, tableIds) } : { status: 'completed' }),
    updatedAt: db.now,
  });
}

export async function moveParty(
  context: CommandContext,
  paper: Paper,
  { from, to, orderIds, merge }: Received<typeof floorApi.moveParty>,
): Promise<Done> {
  const { db } = context;
  const party = await partyAt(db, from);
  checkStillThere(await loadOrders(db, orderIds), party);
  const hosts = await partyToJoin(db, from, to);
  const joins = hosts.orders.length > 0 || hosts.booking !== undefined;
  if (joins && !merge)
    throw new Refusal(409, `${nameOf(hosts)} is occupied. Merge with it, or choose another.`);
  if (joins) await checkUnsplit(db, [...party.orders, ...hosts.orders]);

  // Two tables of one reservation: its guests are counted once.
  const counted = hosts.booking && hosts.booking.id === party.booking?.id;
  const seatsTaken = counted && hosts.orders.length === 0 ? 0 : lastSeatOf(hosts);
  for (const order of party.orders) {
    for (const { id, seat } of order.items) {
      if (seat !== null) await db.update('orderItems', id, { seat: seat + seatsTaken });
    }
    const moved = await reseat(db, order, hosts);
    await paper.tellKitchen(context, moved, moved.items, { kind: 'moved', from: party.table?.title ?? null });
  }
  if (joins && !counted) await countGuests(db, hosts, (hosts.guests ?? 0) + (party.guests ?? 0) || null);
  await moveBooking(db, party, hosts);
  return { message: `${nameOf(party)} ${joins ? 'merged with' : 'moved to'} ${nameOf(hosts)}.` };
}
