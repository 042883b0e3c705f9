import type { Reader } from '#core/db/reader.ts';
import type { Received } from '#shared/api/endpoint.ts';
import type { Reservation } from '#shared/api/reservation.ts';
import type { reservationsApi } from '#shared/api/reservations.ts';
import { addDays, businessDayOf, startOf } from '#shared/time/business-day.ts';
import { daysOf } from '#shared/time/period.ts';
import { readStore } from '../settings/store.ts';
import { reservationViews } from './reservation-views.ts';

export async function listReservations(
  db: Reader,
  { type, page, perPage, ...dates }: Received<typeof reservationsApi.list>,
): Promise<Reservation[]> {
  const onPage = db
    .selectFrom('reservations')
    .selectAll()
    .limit(perPage)
    .offset((page - 1) * perPage);
  if (type === 'all')
    return reservationViews(db, await onPage.orderBy('startsAt', 'desc').orderBy('id', 'desc').execute());

  const store = await readStore(db);
  const { from, to } = daysOf({ type, ...dates }, businessDayOf(db.now, store));
  const inPeriod = onPage
    .where('startsAt', '>=', startOf(from, store))
    .where('startsAt', '<', startOf(addDays(to, 1), store));
  return reservationViews(db, await inPeriod.orderBy('startsAt').orderBy('id').execute());
}
