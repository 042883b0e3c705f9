import type { Reader } from '#core/db/reader.ts';
import type { ReservationRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { bookingApi } from '#shared/api/booking.ts';
import type { Received } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { customerFor, enterBooking } from '../reservations/book-tables.ts';
import { seatingPlan, type Room } from './availability.ts';
import { sittingAt } from './sittings.ts';

const MOST_FOR_ONE_PHONE = 3;

/** By number alone. Refusing a second booking for one evening would tell a stranger when a phone's owner dines. */
async function checkShare(db: Reader, customerId: string): Promise<void> {
  const ahead = await db
    .selectFrom('reservations')
    .select('madeOnline')
    .where('customerId', '=', customerId)
    .where('startsAt', '>', db.now)
    .where('status', '=', 'booked')
    .execute();
  if (ahead.filter(({ madeOnline }) => madeOnline).length >= MOST_FOR_ONE_PHONE)
    throw new Refusal(429, 'We cannot take another booking online for this phone number. Please contact us.');
}

/** A restaurant's commands take turns, on every node, so of many who ask for the last table one gets it. */
export async function bookOnline(
  db: Writer,
  room: Room,
  { time, peopleCount, name, phone, notes = null }: Received<typeof bookingApi.book>,
): Promise<ReservationRow> {
  const customer = await customerFor(db, { customer: { fullname: name, phoneNumber: phone } });
  const sitting = sittingAt(time, room);
  if (!sitting) throw new Refusal(409, 'That time is not open for booking. Please choose another.');
  const tables = (await seatingPlan(db, room, peopleCount, sitting))(sitting);
  if (!tables) throw new Refusal(409, 'Sorry, that time has just been taken. Please choose another.');
  await checkShare(db, customer.id);

  return enterBooking(db, {
    customerId: customer.id,
    startsAt: sitting.startsAt,
    endsAt: sitting.endsAt,
    tableIds: tables.map(({ id }) => id),
    status: 'booked',
    peopleCount,
    notes,
    madeOnline: true,
    bookedAs: name === customer.name ? null : name,
  });
}
