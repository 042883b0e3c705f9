import { useHubNow } from '#kit/live/hub-clock.ts';
import { addDays, businessDayOf, type BusinessDay, type StoreClock } from '#shared/time/business-day.ts';
import { texts } from './texts.ts';

const MINUTE_MS = 60_000;

/** The hub's time, fresh enough for anything shown in minutes. */
export function useMinuteClock(): number {
  return useHubNow(MINUTE_MS / 6);
}

export function timeOfDay(instant: number, { timeZone }: StoreClock): string {
  return new Date(instant).toLocaleTimeString(undefined, { timeZone, timeStyle: 'short' });
}

export function timeSince(instant: number, now: number): string {
  return texts.duration(Math.max(0, Math.floor((now - instant) / MINUTE_MS)));
}

/** What tells an earlier day's token 7 from today's. Null for today. */
export function earlierDay(day: BusinessDay, now: number, clock: StoreClock): string | null {
  const today = businessDayOf(Math.floor(now), clock);
  if (day >= today) return null;
  if (day === addDays(today, -1)) return texts.yesterday;
  return new Date(day).toLocaleDateString(undefined, { timeZone: 'UTC', day: 'numeric', month: 'short' });
}
