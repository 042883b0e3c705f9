import type { Reader } from '#core/db/reader.ts';
import type { ReservationRow } from '#core/db/tables.ts';
import type { Reservation } from '#shared/api/reservation.ts';
import { customerBehind } from '../customers/find-customer.ts';

export async function reservationViews(
  db: Reader,
  reservations: readonly ReservationRow[],
): Promise<Reservation[]> {
  const tables = await db.selectFrom('diningTables').select(['id', 'title']).execute();
  const titles = new Map(tables.map(({ id, title }) => [id, title]));
  const views: Reservation[] = [];
  for (const reservation of reservations) {
    const customer = await customerBehind(db, reservation);
    views.push({
      ...reservation,
      date: reservation.startsAt,
      customerId: customer?.phone ?? null,
      customerName: customer?.name ?? null,
      bookedAs: customer && reservation.bookedAs,
      tableId: reservation.tableIds,
      tableTitle: reservation.tableIds.map((id) => titles.get(id)).join(', '),
    });
  }
  return views;
}
