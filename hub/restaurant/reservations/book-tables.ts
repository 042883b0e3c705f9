import type { CustomerRow, ReservationRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import { BOOKING_PROBLEMS, bookingPhoneProblem, newDateProblem } from '#shared/api/reservation-forms.ts';
import type { reservationsApi } from '#shared/api/reservations.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE_MS } from '#shared/time/wall-time.ts';
import { addCustomer } from '../customers/edit-customer.ts';
import { findCustomerByPhone } from '../customers/find-customer.ts';
import { readStore } from '../settings/store.ts';
import { newBookingCode } from './booking-code.ts';
import { areaOf, checkSeats, checkTablesAreFree } from './check-tables.ts';
import { startOfStay } from './taken-tables.ts';

type Booking = Received<typeof reservationsApi.add>;

/** A known customer keeps the name they have. */
async function customerFor(db: Writer, { customerId, customer }: Booking): Promise<CustomerRow> {
  const phone = customerId || customer?.phoneNumber || '';
  const problem = bookingPhoneProblem(phone, (await readStore(db)).phoneDigits ?? 'any');
  if (problem) throw new Refusal(400, problem);
  const known = await findCustomerByPhone(db, phone);
  if (known && customerId) return known;
  if (!customer?.fullname) throw new Refusal(400, BOOKING_PROBLEMS.noName);
  return known ?? addCustomer(db, { phone, name: customer.fullname });
}

export async function bookTables(db: Writer, asked: Booking): Promise<ReplyOf<typeof reservationsApi.add>> {
  const customer = await customerFor(db, asked);
  const problem = newDateProblem(asked.date, (await readStore(db)).timeZone, db.now);
  if (problem) throw new Refusal(400, problem);

  const startsAt = await startOfStay(db, asked.date);
  const party: ReservationRow = {
    id: newId(),
    customerId: customer.id,
    startsAt,
    endsAt: startsAt + asked.durationMinutes * MINUTE_MS,
    tableIds: asked.tableId,
    area: asked.area ?? (await areaOf(db, asked.tableId)),
    status: asked.status,
    peopleCount: asked.peopleCount,
    notes: asked.notes ?? null,
    uniqueCode: await newBookingCode(db),
    seatedAt: asked.status === 'occupied' ? db.now : null,
    createdAt: db.now,
    updatedAt: db.now,
  };
  await checkSeats(db, party);
  await checkTablesAreFree(db, party);
  await db.insert('reservations', party);
  return { message: `Reservation ${party.uniqueCode} added.`, id: party.id, uniqueCode: party.uniqueCode };
}
