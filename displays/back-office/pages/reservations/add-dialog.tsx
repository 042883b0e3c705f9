import type { ReactNode } from 'react';
import * as z from 'zod';
import { useRead } from '#back-office/api/use-read.ts';
import { useStore, type Store } from '#back-office/shell/store-context.ts';
import { reservationTexts } from '#back-office/texts/reservations.ts';
import { Fields } from '#back-office/ui/fields.tsx';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { hubNow } from '#kit/live/hub-clock.ts';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { customersApi } from '#shared/api/customers.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import { LIMITS } from '#shared/api/fields.ts';
import { newDateProblem } from '#shared/api/reservation-date.ts';
import {
  BOOKING_PROBLEMS,
  bookingPhoneProblem,
  NEW_BOOKING_STATUSES,
  newBooking,
  seatsAt,
  USUAL_STAY_MINUTES,
} from '#shared/api/reservation-forms.ts';
import { reservationsApi } from '#shared/api/reservations.ts';
import { PHONE_MAX_LENGTH } from '#shared/phone.ts';
import type { BusinessDay } from '#shared/time/business-day.ts';
import { MINUTE_MS, wallTimeOf } from '#shared/time/wall-time.ts';
import { StayFields } from './stay-fields.tsx';
import { tablesAmong, type Stay } from './stay.ts';

const texts = reservationTexts.form;
const QUARTER_HOUR_MS = 15 * MINUTE_MS;

interface AddDialogProps {
  venue: ReplyOf<typeof reservationsApi.init>;
  /** The day that the host is looking at. */
  day: BusinessDay;
  onClose: () => void;
}

function suggestedDate(day: BusinessDay, { businessDay, timeZone }: Store): string {
  const soon = wallTimeOf(Math.ceil(hubNow() / QUARTER_HOUR_MS) * QUARTER_HOUR_MS, timeZone);
  return day > businessDay ? day + soon.slice(day.length) : soon;
}

function rule(problemOf: (typed: string) => string | null): z.ZodString {
  return z.string().superRefine((typed, context) => {
    const problem = problemOf(typed);
    if (problem) context.addIssue(problem);
  });
}

export function AddDialog({ venue: { storeTables, phoneDigits }, day, onClose }: AddDialogProps): ReactNode {
  const store = useStore();
  const form = useForm<Stay & { phone: string; fullname: string }>(() => ({
    phone: '',
    fullname: '',
    date: suggestedDate(day, store),
    durationMinutes: String(USUAL_STAY_MINUTES),
    peopleCount: '',
    status: 'booked',
    tableId: [],
    notes: '',
  }));
  const { values } = form;
  const phone = values.phone.trim();
  const phoneProblem = bookingPhoneProblem(phone, phoneDigits);
  const known = useRead(customersApi.find, phoneProblem ? null : { phone }, {
    shouldRetryOnError: false,
  }).data;
  const fullname = known?.name ?? values.fullname.trim();

  const chosen = tablesAmong(storeTables, values.tableId);
  const rules = newBooking.extend({
    phone: rule(() => phoneProblem),
    fullname: rule(() => (fullname ? null : BOOKING_PROBLEMS.noName)),
    date: newBooking.shape.date.pipe(rule((date) => newDateProblem(date, store.timeZone, hubNow()))),
    peopleCount: newBooking.shape.peopleCount.refine(
      (people) => chosen.length === 0 || people <= seatsAt(chosen),
      BOOKING_PROBLEMS.tooFewSeats,
    ),
  });
  const booking = { ...values, customer: { fullname, phoneNumber: phone } };

  return (
    <FormDialog
      title={texts.add}
      check={(element) => form.check(rules, element)}
      save={() => call(reservationsApi.add, newBooking.parse(booking))}
      onClose={onClose}
    >
      <Fields>
        <TextField
          type="tel"
          label={texts.phone}
          autoFocus
          autoComplete="off"
          maxLength={PHONE_MAX_LENGTH}
          {...form.field('phone')}
        />
        <TextField
          label={texts.name}
          autoComplete="off"
          maxLength={LIMITS.title}
          {...form.field('fullname')}
          {...(known && { value: known.name, readOnly: true, hint: texts.known, problem: null })}
        />
      </Fields>
      <StayFields
        form={form}
        tables={storeTables}
        statuses={NEW_BOOKING_STATUSES}
        earliest={wallTimeOf(hubNow(), store.timeZone)}
      />
    </FormDialog>
  );
}
