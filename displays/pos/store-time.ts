import { useHubNow } from '#kit/live/hub-clock.ts';
import type { StoreClock } from '#shared/time/business-day.ts';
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
