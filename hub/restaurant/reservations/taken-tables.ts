import type { Reader } from '#core/db/reader.ts';
import type { OrderRow, ReservationRow } from '#core/db/tables.ts';
import type { Received } from '#shared/api/endpoint.ts';
import { BOOKING_PROBLEMS, LONGEST_STAY_MINUTES } from '#shared/api/reservation-forms.ts';
import type { reservationsApi } from '#shared/api/reservations.ts';
import { groupBy } from '#shared/group-by.ts';
import { Refusal } from '#shared/refusal.ts';
import { instantOf, MINUTE_MS } from '#shared/time/wall-time.ts';
import { readStore } from '../settings/store.ts';
import { seatedParties } from '../tables/free-table.ts';

/** Up to, but not including, its end: one party may follow another on the minute. */
export type Span = Pick<ReservationRow, 'startsAt' | 'endsAt'>;
type Stay = Span & Pick<ReservationRow, 'seatedAt'> & Partial<Pick<ReservationRow, 'id' | 'customerId'>>;
/** Tables that are spoken for. A party that walked in has no id. */
type Hold = Span & Pick<ReservationRow, 'tableIds'> & { id?: string };

const overlap = (a: Span, b: Span): boolean => a.startsAt < b.endsAt && b.startsAt < a.endsAt;

/** A party holds the time it booked. Once seated it holds the present too, however early it came or long it stays. */
function spansOf(stay: Stay, now: number): Span[] {
  if (stay.seatedAt === null) return [stay];
  const leavesAt = Math.min(stay.endsAt, stay.seatedAt + stay.endsAt - stay.startsAt);
  return [stay, { startsAt: now, endsAt: Math.max(leavesAt, now + 1) }];
}

/** The parties that are yet to come, and booked for some of this time. */
export function expectedDuring(db: Reader, { startsAt, endsAt }: Span): Promise<ReservationRow[]> {
  return db
    .selectFrom('reservations')
    .selectAll()
    .where('status', '=', 'booked')
    .where('startsAt', '>', startsAt - LONGEST_STAY_MINUTES * MINUTE_MS)
    .where('startsAt', '<', endsAt)
    .where('endsAt', '>', startsAt)
    .orderBy('startsAt')
    .execute();
}

/** At least the holds of the parties that are seated or expected during this time. */
export async function holdsDuring(db: Reader, span: Span): Promise<Hold[]> {
  const seated = (await seatedParties(db)).flatMap((party) =>
    spansOf(party, db.now).map((held) => ({ ...party, ...held })),
  );
  return [...seated, ...(await expectedDuring(db, span))];
}

export function heldIn(holds: readonly Hold[], span: Span): string[] {
  return holds.flatMap((hold) => (overlap(hold, span) ? hold.tableIds : []));
}

function openOrders(db: Reader): Promise<Pick<OrderRow, 'tableId' | 'customerId' | 'placedAt'>[]> {
  return db
    .selectFrom('orders')
    .select(['tableId', 'customerId', 'placedAt'])
    .where('closedAt', 'is', null)
    .orderBy('placedAt')
    .execute();
}

/** A host can see when diners are about to leave. Where nobody can, they get a stay from their first order. */
export async function walkInHolds(db: Reader, stayMs: number): Promise<Hold[]> {
  return [...groupBy(await openOrders(db), ({ tableId }) => tableId)].flatMap(([tableId, [first]]) =>
    tableId
      ? { tableIds: [tableId], startsAt: db.now, endsAt: Math.max(first.placedAt + stayMs, db.now + 1) }
      : [],
  );
}

async function tablesOfOtherDiners(db: Reader, { customerId }: Stay): Promise<string[]> {
  const orders = await openOrders(db);
  return orders.flatMap((order) => (order.tableId && order.customerId !== customerId ? order.tableId : []));
}

/** The tables that this stay cannot have. */
export async function takenDuring(db: Reader, stay: Stay): Promise<Set<string>> {
  const taken = [];
  for (const span of spansOf(stay, db.now)) {
    const others = (await holdsDuring(db, span)).filter(({ id }) => id !== stay.id);
    taken.push(...heldIn(others, span));
  }
  return new Set([...taken, ...(stay.seatedAt === null ? [] : await tablesOfOtherDiners(db, stay))]);
}

export async function startOfStay(db: Reader, date: string): Promise<number> {
  const startsAt = instantOf(date, (await readStore(db)).timeZone);
  if (startsAt === null) throw new Refusal(400, BOOKING_PROBLEMS.badDate);
  return startsAt;
}

export async function takenTables(
  db: Reader,
  { date, durationMinutes, seating, except }: Received<typeof reservationsApi.takenTables>,
): Promise<string[]> {
  const own = except ? await db.find('reservations', except) : undefined;
  const startsAt = date ? await startOfStay(db, date) : db.now;
  const endsAt = startsAt + (date ? durationMinutes * MINUTE_MS : 1);
  const seatedAt = seating || !date ? (own?.seatedAt ?? db.now) : null;
  return [...(await takenDuring(db, { ...own, startsAt, endsAt, seatedAt }))];
}
