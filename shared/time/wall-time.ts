import { Temporal } from 'temporal-polyfill';

export const MINUTE_MS = 60_000;

const DATE_AND_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(?<offset>Z|[+-][\d:]+)?$/i;

/** An ISO date and time in epoch milliseconds, or null if it is none. With no offset it is the zone's wall time. */
export function instantOf(written: string, timeZone: string): number | null {
  const match = DATE_AND_TIME.exec(written);
  if (!match) return null;
  try {
    return match.groups?.offset
      ? Temporal.Instant.from(written).epochMilliseconds
      : Temporal.PlainDateTime.from(written).toZonedDateTime(timeZone).epochMilliseconds;
  } catch {
    return null;
  }
}

/** `YYYY-MM-DDTHH:MM` on the zone's wall clock, as a date and time field holds it. */
export function wallTimeOf(instant: number, timeZone: string): string {
  return Temporal.Instant.fromEpochMilliseconds(Math.floor(instant))
    .toZonedDateTimeISO(timeZone)
    .toPlainDateTime()
    .toString({ smallestUnit: 'minute' });
}
