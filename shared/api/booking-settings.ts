import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { minutesOf, overlapIn } from '#shared/time/opening-hours.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { flag } from './fields.ts';
import { figure } from './owner-fields.ts';

export const MOST_PERIODS = 4;
const MOST_CLOSED_DATES = 400;

const NO_TIME = 'Please give a time to open and a time to close.';
const clockTime = z.string(NO_TIME).regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/, { error: NO_TIME, abort: true });

const hours = z
  .array(z.object({ opens: clockTime, closes: clockTime }))
  .max(MOST_PERIODS, `A day can have at most ${MOST_PERIODS} periods.`)
  .overwrite((periods) => periods.toSorted((a, b) => minutesOf(a.opens) - minutesOf(b.opens)))
  .refine((periods) => !overlapIn(periods), "A day's periods cannot overlap.")
  .describe('A period that closes no later than it opens runs past midnight');

function whole(what: string, least: number, most: number, unit: string): z.ZodType<number, number | string> {
  const invalid = `${what} is from ${least} to ${most} ${unit}.`;
  return figure(invalid).pipe(z.int(invalid).min(least, invalid).max(most, invalid));
}

/** Each weekday is a field, so that Monday changed at the hub and Friday in the cloud both stand. */
export const bookingRules = z.object({
  enabled: flag,
  monday: hours,
  tuesday: hours,
  wednesday: hours,
  thursday: hours,
  friday: hours,
  saturday: hours,
  sunday: hours,
  closedDates: z
    .array(z.iso.date('A closed date is written as YYYY-MM-DD.'))
    .max(MOST_CLOSED_DATES, `There can be at most ${MOST_CLOSED_DATES} closed dates.`)
    .overwrite((dates) => [...new Set(dates)].toSorted()),
  stayMinutes: whole('A stay', 15, 720, 'minutes'),
  stepMinutes: whole('The step between times', 10, 240, 'minutes'),
  largestParty: whole('The largest party', 1, 100, 'people'),
  noticeMinutes: whole('The least notice', 0, 10_080, 'minutes'),
  daysAhead: whole('How far ahead', 0, 365, 'days'),
});

export type BookingRules = z.output<typeof bookingRules>;

const period = z.array(z.object({ opens: z.string(), closes: z.string() }));

export const bookingSettingsApi = {
  read: endpoint({
    method: 'GET',
    path: '/settings/online-booking',
    summary: 'When guests may book online, and whether anything stands in their way',
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: z.object({
      rules: z.object({
        enabled: z.boolean(),
        monday: period,
        tuesday: period,
        wednesday: period,
        thursday: period,
        friday: period,
        saturday: period,
        sunday: period,
        closedDates: z.array(z.string()),
        stayMinutes: z.number(),
        stepMinutes: z.number(),
        largestParty: z.number(),
        noticeMinutes: z.number(),
        daysAhead: z.number(),
      }),
      mostSeats: z.number().describe('The largest party that the tables of one area can seat'),
      isListening: z.boolean().describe('False at a hub that was replaced'),
    }),
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/online-booking',
    summary: 'Change the rules of online booking. Fields left out keep their values',
    access: SCREEN_SCOPES.settings,
    input: bookingRules.partial(),
    reply: done,
  }),
};
