import type { FastifyRequest } from 'fastify';
import { Ration } from '#core/auth/ration.ts';
import type { Reader } from '#core/db/reader.ts';
import type { ReservationRow } from '#core/db/tables.ts';
import type { Server } from '#core/server.ts';
import { bookingSettingsApi } from '#shared/api/booking-settings.ts';
import { BOOKING_PAGE, bookingApi, CALENDAR_PATH } from '#shared/api/booking.ts';
import { API_ROOT } from '#shared/api/endpoint.ts';
import { cleanText } from '#shared/api/fields.ts';
import { slugOf, venuePath } from '#shared/venue-address.ts';
import { listed } from '../listed.ts';
import { readStore } from '../settings/store.ts';
import type { Guests } from '../site/guests.ts';
import { offerOf, openRoom, timesWithRoom } from './availability.ts';
import { bookOnline } from './book-online.ts';
import { bookingByCode, cancelAsGuest, guestView } from './by-code.ts';
import { calendarFile } from './calendar-file.ts';
import { mostSeatsAmong } from './choose-tables.ts';
import { readRules, saveRules } from './rules.ts';

const ATTEMPTS = { what: 'attempts', minutes: 15, most: 20, mostFromHere: 200 };
const BOOKINGS = { what: 'bookings', minutes: 12 * 60, most: 5, mostFromHere: 1000 };
const WRONG_CODES = { what: 'wrong codes', minutes: 15, most: 10, mostFromHere: 100 };

const calendarSchema = {
  summary: 'A booking as an iCalendar file',
  description: 'Needs no session.',
  tags: ['venues'],
};

export function bookingRoutes({ app, api, database }: Server, guests: Guests): void {
  const { venues } = guests;
  const attempts = new Ration(ATTEMPTS, database.clock);
  const bookings = new Ration(BOOKINGS, database.clock);
  const wrongCodes = new Ration(WRONG_CODES, database.clock);

  /** Counted as wrong until it proves right, so that many guesses at once get no further than one by one. */
  async function tryCode(db: Reader, code: string, request: FastifyRequest): Promise<ReservationRow> {
    wrongCodes.take(request);
    const booking = await bookingByCode(db, code);
    wrongCodes.giveBack(request);
    return booking;
  }

  guests.page({
    name: 'booking',
    path: BOOKING_PAGE,
    bare: true,
    async preview(db) {
      const { storeName, image } = await readStore(db);
      const description = `Choose a date and a time, and book your table at ${storeName}.`;
      return { title: `Reserve a table · ${storeName}`, description, image };
    },
  });
  guests.read(bookingApi.offer, async (db) => offerOf(db, await openRoom(db, venues)));
  guests.read(bookingApi.times, async (db, asked) => timesWithRoom(db, await openRoom(db, venues), asked));
  guests.form(bookingApi.book, attempts, async (db, asked, request) => {
    const booking = await bookOnline(db, await openRoom(db, venues), asked);
    // Last, so that only bookings made count. A refusal here takes this one back.
    bookings.take(request);
    return guestView(db, booking);
  });
  guests.read(bookingApi.lookUp, async (db, { code }, { request }) =>
    guestView(db, await tryCode(db, code, request)),
  );
  guests.form(bookingApi.cancel, attempts, async (db, { code }, request) =>
    guestView(db, await cancelAsGuest(db, await tryCode(db, code, request))),
  );
  app.get<{ Params: { code: string } }>(
    API_ROOT + CALENDAR_PATH,
    { schema: calendarSchema, config: { access: 'public' } },
    async (request, reply) => {
      const db = database.reader(await guests.tenantOf(request));
      const [booking, store] = [
        await tryCode(db, cleanText(request.params.code), request),
        await readStore(db),
      ];
      const page = guests.urlOf(request, venuePath(slugOf(store), BOOKING_PAGE));
      page.searchParams.set('code', booking.uniqueCode);
      return reply
        .header('Cache-Control', 'no-store')
        .header('Content-Disposition', 'attachment; filename="booking.ics"')
        .type('text/calendar; charset=utf-8')
        .send(calendarFile(booking, store, page));
    },
  );

  api.read(bookingSettingsApi.read, async ({ db }) => ({
    rules: await readRules(db),
    mostSeats: mostSeatsAmong(await listed(db, 'diningTables')),
    isListening: await venues.isListening(db),
  }));
  api.command(bookingSettingsApi.update, async ({ db }, edits) => {
    await saveRules(db, edits);
    return { message: 'Online booking saved.' };
  });
}
