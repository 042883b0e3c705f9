import { Temporal } from 'temporal-polyfill';

/** `YYYY-MM-DD`. Sorts as text. */
export type BusinessDay = string;

export interface StoreClock {
  timeZone: string;
  /** `HH:MM` on the store's wall clock. */
  dayStartsAt: string;
}

export function addDays(day: BusinessDay, days: number): BusinessDay {
  return Temporal.PlainDate.from(day).add({ days }).toString();
}

/** The day's first instant, in epoch milliseconds. A start that falls in a skipped hour moves forward. */
export function startOf(day: BusinessDay, { timeZone, dayStartsAt }: StoreClock): number {
  return Temporal.PlainDate.from(day).toZonedDateTime({ timeZone, plainTime: dayStartsAt }).epochMilliseconds;
}

// Time-zone arithmetic is slow beside the rest of an order, and the answer holds for a day.
let latest: (StoreClock & { day: BusinessDay; from: number; until: number }) | undefined;

/** Compares instants, not wall clocks, so the day never steps back in an hour that happens twice. */
export function businessDayOf(instant: number, { timeZone, dayStartsAt }: StoreClock): BusinessDay {
  const known = latest?.timeZone === timeZone && latest.dayStartsAt === dayStartsAt ? latest : undefined;
  if (known && known.from <= instant && instant < known.until) return known.day;

  const clock = { timeZone, dayStartsAt };
  const date = Temporal.Instant.fromEpochMilliseconds(instant)
    .toZonedDateTimeISO(timeZone)
    .toPlainDate()
    .toString();
  const day = [addDays(date, 1), date].find((each) => startOf(each, clock) <= instant) ?? addDays(date, -1);
  latest = { ...clock, day, from: startOf(day, clock), until: startOf(addDays(day, 1), clock) };
  return day;
}
