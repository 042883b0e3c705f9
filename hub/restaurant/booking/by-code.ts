import type { Reader } from '#core/db/reader.ts';
import type { ReservationRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { GuestBooking } from '#shared/api/booking.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE_MS, wallTimeOf } from '#shared/time/wall-time.ts';
import { bookingsWithCode } from '../reservations/booking-code.ts';
import { setBookingStatus } from '../reservations/change-booking.ts';
import { readStore } from '../settings/store.ts';

// Old codes stop working, so that years of bookings do not make one easier to guess.
const KEPT_MS = 24 * 60 * MINUTE_MS;

export async function bookingByCode(db: Reader, code: string): Promise<ReservationRow> {
  const bookings = await bookingsWithCode(db, code.replace(/[\s-]/g, ''));
  const booking = bookings.find(({ endsAt }) => endsAt + KEPT_MS > db.now);
  if (!booking) throw new Refusal(404, 'We have no booking with that code. Please check it and try again.');
  return booking;
}

export async function guestView(db: Reader, booking: ReservationRow): Promise<GuestBooking> {
  const { uniqueCode, startsAt, peopleCount, status } = booking;
  return { uniqueCode, time: wallTimeOf(startsAt, (await readStore(db)).timeZone), peopleCount, status };
}

export async function cancelAsGuest(db: Writer, { id, status }: ReservationRow): Promise<ReservationRow> {
  if (status !== 'booked' && status !== 'cancelled')
    throw new Refusal(409, 'This booking can no longer be cancelled online. Please contact us.');
  await setBookingStatus(db, { id, status: 'cancelled' });
  return db.get('reservations', id);
}
