import { isDeepStrictEqual } from 'node:util';
import type { Reader } from '#core/db/reader.ts';
import type { ReservationRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { BOOKING_PROBLEMS } from '#shared/api/reservation-forms.ts';
import { holdsTables } from '#shared/api/reservation.ts';
import type { reservationsApi } from '#shared/api/reservations.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE_MS } from '#shared/time/wall-time.ts';
import { announce } from '../webhooks/outbox.ts';
import { areaOf, checkSeats, checkTablesAreFree } from './check-tables.ts';
import { startOfStay } from './taken-tables.ts';

async function bookingWithId(db: Reader, id: string): Promise<ReservationRow> {
  // The last two are what a form with no id puts in the path.
  if (['', 'null', 'undefined'].includes(id)) throw new Refusal(400, BOOKING_PROBLEMS.noId);
  const booking = await db.find('reservations', id);
  if (!booking) throw new Refusal(404, 'Reservation not found. It may have been deleted.');
  return booking;
}

function seatedAtOnce(status: ReservationRow['status'], before: ReservationRow, now: number): number | null {
  if (status === before.status || status === 'completed') return before.seatedAt;
  return status === 'occupied' ? now : null;
}

/** Checks only what changed, so that a party that overstays can still be given a note, or sent home. */
async function amend(db: Writer, before: ReservationRow, edits: Partial<ReservationRow>): Promise<Done> {
  const seatedAt = seatedAtOnce(edits.status ?? before.status, before, db.now);
  const after = { ...before, ...edits, seatedAt };
  const changed = (...fields: (keyof ReservationRow)[]): boolean =>
    fields.some((field) => !isDeepStrictEqual(before[field], after[field]));

  if (changed('tableIds', 'peopleCount')) await checkSeats(db, after);
  if (holdsTables(after.status) && changed('tableIds', 'startsAt', 'endsAt', 'status'))
    await checkTablesAreFree(db, after);
  if (await db.update('reservations', before.id, after))
    await db.update('reservations', before.id, { updatedAt: db.now });
  if (after.status === 'occupied' && changed('status'))
    await announce(db, 'reservation.occupied', after.id, after.uniqueCode);
  return { message: 'Reservation updated.' };
}

export async function updateBooking(
  db: Writer,
  asked: Received<typeof reservationsApi.update>,
): Promise<Done> {
  const before = await bookingWithId(db, asked.id);
  const { status, tableId, durationMinutes, peopleCount = before.peopleCount, notes = before.notes } = asked;
  const startsAt = await startOfStay(db, asked.date);
  const endsAt = startsAt + (durationMinutes ? durationMinutes * MINUTE_MS : before.endsAt - before.startsAt);
  const moved = !isDeepStrictEqual(tableId.toSorted(), before.tableIds.toSorted());
  const tableIds = moved ? tableId : before.tableIds;
  const area = asked.area ?? (moved ? await areaOf(db, tableIds) : before.area);
  return amend(db, before, { status, startsAt, endsAt, tableIds, area, peopleCount, notes });
}

export async function setBookingStatus(
  db: Writer,
  { id, status }: Received<typeof reservationsApi.setStatus>,
): Promise<Done> {
  return amend(db, await bookingWithId(db, id), { status });
}

export async function deleteBooking(db: Writer, id: string): Promise<Done> {
  await db.delete('reservations', (await bookingWithId(db, id)).id);
  return { message: 'Reservation deleted.' };
}
