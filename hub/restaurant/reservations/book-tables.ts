import type { CustomerRow, ReservationRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import { newDateProblem } from '#shared/api/reservation-date.ts';
import { BOOKING_PROBLEMS, bookingPhoneProblem } from '#shared/api/reservation-forms.ts';
import type { reservationsApi } from '#shared/api/reservations.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE_MS } from '#shared/time/wall-time.ts';
import { addCustomer } from '../customers/edit-customer.ts';
import { findCustomerByPhone } from '../customers/find-customer.ts';
import { readStore } from '../settings/store.ts';
import { announce } from '../webhooks/outbox.ts';
import { newBookingCode } from './booking-code.ts';
import { areaOf, checkSeats, checkTablesAreFree } from './check-tables.ts';
import { startOfStay } from './taken-tables.ts';

type Booking = Received<typeof reservationsApi.add>;
type Party = Omit<ReservationRow, 'id' | 'area' | 'uniqueCode' | 'seatedAt' | 'createdAt' | 'updatedAt'>;

/** A known customer keeps the name they have. */
export async function customerFor(
  db: Writer,
  { customerId, customer }: Pick<Booking, 'customerId' | 'customer'>,
): Promise<CustomerRow> {
  const phone = customerId || customer?.phoneNumber || '';
  const problem = bookingPhoneProblem(phone, (await readStore(db)).phoneDigits ?? 'any');
  if (problem) throw new Refusal(400, problem);
  const known = await findCustomerByPhone(db, phone);
  if (known && customerId) return known;
  if (!customer?.fullname) throw new Refusal(400, BOOKING_PROBLEMS.noName);
  return known ?? addCustomer(db, { phone, name: customer.fullname });
}

/** Whoever takes a booking, it goes into the diary here. */
export async function enterBooking(db: Writer, party: Party, area?: string | null): Promise<ReservationRow> {
  const booking: ReservationRow = {
    ...party,
    id: newId(),
    area: area ?? (await areaOf(db, party.tableIds)),
    uniqueCode: await newBookingCode(db),
    seatedAt: party.status === 'occupied' ? db.now : null,
    createdAt: db.now,
    updatedAt: db.now,
  };
  await checkSeats(db, booking);
  await checkTablesAreFree(db, booking);
  await db.insert('reservations', booking);
  if (booking.status === 'occupied')
    await announce(db, 'reservation.occupied', booking.id, booking.uniqueCode);
  return booking;
}

export async function bookTables(db: Writer, asked: Booking): Promise<ReplyOf<typeof reservationsApi.add>> {
  const customer = await customerFor(db, asked);
  const problem = newDateProblem(asked.date, (await readStore(db)).timeZone, db.now);
  if (problem) throw new Refusal(400, problem);

  const startsAt = await startOfStay(db, asked.date);
  const party: Party = {
    customerId: customer.id,
    startsAt,
    endsAt: startsAt + asked.durationMinutes * MINUTE_MS,
    tableIds: asked.tableId,
    status: asked.status,
    peopleCount: asked.peopleCount,
    notes: asked.notes ?? null,
    madeOnline: false,
    bookedAs: null,
  };
  const { id, uniqueCode } = await enterBooking(db, party, asked.area);
  return { message: `Reservation ${uniqueCode} added.`, id, uniqueCode };
}
