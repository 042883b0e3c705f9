import type { Reader } from '#core/db/reader.ts';
import type { ReservationRow } from '#core/db/tables.ts';
import type { Received } from '#shared/api/endpoint.ts';
import type { Reservation } from '#shared/api/reservation.ts';
import type { reservationsApi } from '#shared/api/reservations.ts';
import { customerMatches } from '../customers/search-text.ts';
import { bookingsWithCode } from './booking-code.ts';
import { reservationViews } from './reservation-views.ts';

const FEW_CUSTOMERS = 500;

type Found = Pick<ReservationRow, 'id' | 'startsAt'>;

/** At least the latest `wanted` of the bookings of the customers who match, in any order. */
async function byCustomer(db: Reader, text: string, wanted: number): Promise<Found[]> {
  const customers = db
    .selectFrom('customers')
    .select('customers.id')
    .where('archivedAt', 'is', null)
    .where(customerMatches(text));
  const ids = (await customers.limit(FEW_CUSTOMERS + 1).execute()).map(({ id }) => id);
  if (ids.length === 0) return [];
  const bookings = db.selectFrom('reservations').select(['id', 'startsAt']);
  if (ids.length <= FEW_CUSTOMERS) return bookings.where('customerId', 'in', ids).execute();
  // So many match that walking back through the diary fills a page sooner than gathering all their bookings.
  return bookings
    .where((eb) => eb.exists(customers.where('customers.id', '=', eb.ref('reservations.customerId'))))
    .orderBy('startsAt', 'desc')
    .orderBy('id', 'desc')
    .limit(wanted)
    .execute();
}

export async function searchReservations(
  db: Reader,
  { q, page, perPage }: Received<typeof reservationsApi.search>,
): Promise<Reservation[]> {
  if (!q) return [];
  const found = [...(await bookingsWithCode(db, q)), ...(await byCustomer(db, q, page * perPage))];
  found.sort((a, b) => b.startsAt - a.startsAt || (a.id < b.id ? 1 : -1));
  const onPage = [...new Set(found.map(({ id }) => id))].slice((page - 1) * perPage, page * perPage);
  const bookings = [];
  for (const id of onPage) bookings.push(await db.get('reservations', id));
  return reservationViews(db, bookings);
}
