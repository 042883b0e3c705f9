import * as z from 'zod';
import { PHONE_MAX_LENGTH, PHONE_PATTERN, phoneLengthProblem } from '#shared/phone.ts';
import { id, LIMITS, optionalText, text } from './fields.ts';
import { figure } from './owner-fields.ts';
import { RESERVATION_STATUSES } from './reservation.ts';

export const USUAL_STAY_MINUTES = 90;
export const LONGEST_STAY_MINUTES = 24 * 60;
export const BOOKING_NOTES_LENGTH = 500;
export const NEW_BOOKING_STATUSES = ['booked', 'occupied'] as const;

const MOST_TABLES = 500;

export const BOOKING_PROBLEMS = {
  noPeople: 'Please enter number of people.',
  tooFewSeats: 'Not enough seats available for this number of people.',
  noPhone: 'Please enter phone number.',
  badPhone: 'Please provide valid phone no.!',
  noDate: 'Please select a date & time.',
  badDate: 'Please select a date & time. That one could not be read.',
  pastDate: 'Please select a date & time. That one has already passed.',
  badDuration: 'A reservation lasts from 1 minute to 24 hours, in whole minutes.',
  noStatus: 'Please select a status.',
  noName: 'Please enter your full name.',
  noTable: 'Please select a table.',
  noId: 'Invalid request!',
  noNewDate: 'Please select date & time!',
  noNewStatus: 'Please select a status!',
  noNewTables: 'Please select tables to update!',
  unavailable: (title: string): string => `Table ${title} is unavailable!`,
} as const;

const problems = BOOKING_PROBLEMS;

function count(invalid: string, most: number): z.ZodType<number, number | string> {
  return figure(invalid).pipe(z.int(invalid).min(1, invalid).max(most, invalid));
}

function tables(missing: string): z.ZodType<string[], string | string[]> {
  return z
    .union([z.array(z.string()), z.string()], missing)
    .transform((given) => [...new Set([given].flat().filter(Boolean))])
    .pipe(z.array(id).min(1, missing).max(MOST_TABLES));
}

export function bookingDate(missing: string): z.ZodString {
  return z
    .string(missing)
    .trim()
    .min(1, missing)
    .describe("ISO 8601. With no offset it is the time on the store's clock");
}

export const stayMinutes = count(problems.badDuration, LONGEST_STAY_MINUTES);
export const peopleCount = count(problems.noPeople, 10_000);
const phone = text('A phone number', LIMITS.title).nullish();
const area = optionalText('An area', LIMITS.title).describe("Left out, it is the first table's");
const notes = optionalText('Notes', BOOKING_NOTES_LENGTH);

export const newBooking = z.object({
  peopleCount,
  customerId: phone.describe("A customer's phone, in place of `customer`"),
  customer: z.object({ fullname: optionalText('A name', LIMITS.title), phoneNumber: phone }).nullish(),
  date: bookingDate(problems.noDate),
  durationMinutes: stayMinutes.default(USUAL_STAY_MINUTES),
  status: z.enum(NEW_BOOKING_STATUSES, problems.noStatus),
  tableId: tables(problems.noTable),
  area,
  notes,
});

export const changedBooking = z.object({
  date: bookingDate(problems.noNewDate),
  status: z.enum(RESERVATION_STATUSES, problems.noNewStatus),
  tableId: tables(problems.noNewTables),
  durationMinutes: stayMinutes.optional(),
  peopleCount: peopleCount.optional(),
  area,
  notes,
});

// The rules that depend on the store. Its form and its server both ask them; null means that all is well.

export function bookingPhoneProblem(given: string, phoneDigits: number | 'any'): string | null {
  if (!given) return problems.noPhone;
  const isPhone = given.length <= PHONE_MAX_LENGTH && PHONE_PATTERN.test(given);
  return phoneLengthProblem(given, phoneDigits) ?? (isPhone ? null : problems.badPhone);
}

export function seatsAt(chosen: readonly { seatingCapacity: number }[]): number {
  return chosen.reduce((seats, table) => seats + table.seatingCapacity, 0);
}
