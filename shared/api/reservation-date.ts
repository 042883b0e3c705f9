import { instantOf, MINUTE_MS } from '#shared/time/wall-time.ts';
import { BOOKING_PROBLEMS } from './reservation-forms.ts';

// Apart from the form's other rules, which a guest's page loads: this one brings time-zone arithmetic with it.

// A party at the door is entered as of now, and typing its details takes a while.
const GRACE_MS = 5 * MINUTE_MS;

export function newDateProblem(date: string, timeZone: string, now: number): string | null {
  const startsAt = instantOf(date, timeZone);
  if (startsAt === null) return BOOKING_PROBLEMS.badDate;
  return startsAt < now - GRACE_MS ? BOOKING_PROBLEMS.pastDate : null;
}
