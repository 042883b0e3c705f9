import type { Api } from '#core/http/api.ts';
import { reservationsApi } from '#shared/api/reservations.ts';
import { readStore, storeView } from '../settings/store.ts';
import { listTables } from '../tables/list-tables.ts';
import { bookTables } from './book-tables.ts';
import { deleteBooking, setBookingStatus, updateBooking } from './change-booking.ts';
import { listReservations } from './list-reservations.ts';
import { searchReservations } from './search-reservations.ts';
import { takenTables } from './taken-tables.ts';

export function reservationRoutes(api: Api): void {
  api.read(reservationsApi.init, async ({ db }) => ({
    storeTables: await listTables(db),
    phoneDigits: storeView(await readStore(db)).phoneDigits,
  }));
  api.read(reservationsApi.list, ({ db }, asked) => listReservations(db, asked));
  api.read(reservationsApi.search, ({ db }, asked) => searchReservations(db, asked));
  api.read(reservationsApi.takenTables, ({ db }, asked) => takenTables(db, asked));
  api.command(reservationsApi.add, ({ db }, asked) => bookTables(db, asked));
  api.command(reservationsApi.update, ({ db }, asked) => updateBooking(db, asked));
  api.command(reservationsApi.setStatus, ({ db }, asked) => setBookingStatus(db, asked));
  api.command(reservationsApi.remove, ({ db }, { id }) => deleteBooking(db, id));
}
