import * as z from 'zod';
import { endpoint, nothing } from './endpoint.ts';
import { LIMITS, optionalText, requiredText } from './fields.ts';
import { BOOKING_NOTES_LENGTH, BOOKING_PROBLEMS, peopleCount } from './reservation-forms.ts';
import { RESERVATION_STATUSES } from './reservation.ts';

/** What follows `/v/{slug}/`. */
export const BOOKING_PAGE = 'Booking';
export const CALENDAR_PATH = '/venues/:slug/bookings/:code/calendar.ics';

// Guests are told the store's wall time, so that neither a phone's zone nor its idea of the store's can shift it.
const WALL_TIME = "`YYYY-MM-DDTHH:MM` on the store's clock";
const wallTime = z.string().describe(WALL_TIME);

const offer = z.object({
  today: z.string(),
  days: z
    .array(z.object({ date: z.string(), isOpen: z.boolean() }))
    .describe('Every date that may be chosen. It begins with yesterday while last night still has times'),
  largestParty: z.number(),
  stayMinutes: z.number(),
  phoneDigits: z.union([z.number(), z.literal('any')]),
});

/** All that a code reveals. Whoever guessed one learns nothing of who booked. */
const guestBooking = z.object({
  uniqueCode: z.string(),
  time: wallTime,
  peopleCount: z.number(),
  status: z.enum(RESERVATION_STATUSES),
});

export type Offer = z.output<typeof offer>;
export type GuestBooking = z.output<typeof guestBooking>;

export const bookingApi = {
  offer: endpoint({
    method: 'GET',
    path: '/venues/:slug/booking',
    summary: 'The dates and party sizes that can be booked. 409 while the venue takes no bookings online',
    access: 'public',
    input: nothing,
    reply: offer,
  }),
  times: endpoint({
    method: 'GET',
    path: '/venues/:slug/booking/times',
    summary: "The times with room for a party, among one date's opening hours",
    access: 'public',
    input: z.object({ date: z.iso.date('Please select a date, as YYYY-MM-DD.'), peopleCount }),
    reply: z.array(wallTime),
  }),
  book: endpoint({
    method: 'POST',
    path: '/venues/:slug/bookings',
    summary: 'Book a table at one of those times. 409 if it has gone',
    access: 'public',
    input: z.object({
      time: z
        .string(BOOKING_PROBLEMS.noDate)
        .refine(
          (time) => time.length === 16 && z.iso.datetime({ local: true }).safeParse(`${time}:00`).success,
          BOOKING_PROBLEMS.badDate,
        )
        .describe(WALL_TIME),
      peopleCount,
      name: requiredText('A name', LIMITS.title, BOOKING_PROBLEMS.noName),
      phone: requiredText('A phone number', LIMITS.title, BOOKING_PROBLEMS.noPhone),
      notes: optionalText('A note', BOOKING_NOTES_LENGTH),
    }),
    reply: guestBooking,
  }),
  lookUp: endpoint({
    method: 'GET',
    path: '/venues/:slug/bookings/:code',
    summary: "A booking's time, size and status, until a day after it ends",
    access: 'public',
    input: nothing,
    reply: guestBooking,
  }),
  cancel: endpoint({
    method: 'POST',
    path: '/venues/:slug/bookings/:code/cancel',
    summary: 'Cancel a booking whose party has not come yet',
    access: 'public',
    input: nothing,
    reply: guestBooking,
  }),
};
