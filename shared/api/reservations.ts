import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { id, LIMITS, paging, text } from './fields.ts';
import { period, PERIOD_TYPES } from './period.ts';
import {
  BOOKING_PROBLEMS,
  bookingDate,
  changedBooking,
  newBooking,
  stayMinutes,
  USUAL_STAY_MINUTES,
} from './reservation-forms.ts';
import { reservation } from './reservation.ts';
import { storeSettingsShape, storeTable } from './store.ts';

export const RESERVATION_FILTERS = ['all', ...PERIOD_TYPES] as const;

const pageFields = paging(200);

const { reservations: readers, editReservations: hosts } = SCREEN_SCOPES;

export const reservationsApi = {
  init: endpoint({
    method: 'GET',
    path: '/reservations/init',
    summary: "The tables that can be booked, and the store's rule for phones",
    access: readers,
    input: nothing,
    reply: z.object({ storeTables: z.array(storeTable), phoneDigits: storeSettingsShape.phoneDigits }),
  }),
  list: endpoint({
    method: 'GET',
    path: '/reservations',
    summary: "A period's reservations, earliest first. With `all`, every one, latest first",
    access: readers,
    input: period.extend({ type: z.enum(RESERVATION_FILTERS).optional(), ...pageFields }),
    reply: z.array(reservation),
  }),
  search: endpoint({
    method: 'GET',
    path: '/reservations/search',
    summary: "Reservations by their code, or by part of their customer's name, phone or e-mail, latest first",
    access: readers,
    input: z.object({ q: text('A search', LIMITS.title).default(''), ...pageFields }),
    reply: z.array(reservation),
  }),
  takenTables: endpoint({
    method: 'GET',
    path: '/reservations/getavailabletables',
    summary: 'The ids of the tables in use: now, or during a stay that starts at `date`',
    access: readers,
    input: z.object({
      date: bookingDate(BOOKING_PROBLEMS.noDate).optional(),
      durationMinutes: stayMinutes.default(USUAL_STAY_MINUTES),
      seating: z.stringbool().default(false).describe('The party sits down now, whatever its date'),
      except: id.optional().describe('A reservation to leave out, as when moving it'),
    }),
    reply: z.array(z.string()),
  }),
  add: endpoint({
    method: 'POST',
    path: '/reservations/add',
    summary: 'Book tables for a party. A new phone makes a new customer',
    access: hosts,
    input: newBooking,
    reply: added.extend({ uniqueCode: z.string() }),
  }),
  update: endpoint({
    method: 'POST',
    path: '/reservations/update/:id',
    summary: "Change a reservation's time, tables, status or details",
    access: hosts,
    input: changedBooking,
    reply: done,
  }),
  setStatus: endpoint({
    method: 'POST',
    path: '/reservations/update-status/:id',
    summary: "Change a reservation's status alone",
    access: hosts,
    input: changedBooking.pick({ status: true }),
    reply: done,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/reservations/delete/:id',
    summary: 'Delete a reservation. Its customer stays',
    access: hosts,
    input: nothing,
    reply: done,
  }),
};
