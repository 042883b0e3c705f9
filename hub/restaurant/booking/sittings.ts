import { Temporal } from 'temporal-polyfill';
import type { BookingRules } from '#shared/api/booking-settings.ts';
import { addDays, startOf } from '#shared/time/business-day.ts';
import { runsPastMidnight, WEEKDAYS, type Opening } from '#shared/time/opening-hours.ts';
import { MINUTE_MS, wallTimeOf } from '#shared/time/wall-time.ts';
import type { Span } from '../reservations/taken-tables.ts';

/** A time at which a party may come, if there is room. */
export interface Sitting extends Span {
  /** Its start on the store's clock. */
  time: string;
}

export interface Diary {
  rules: BookingRules;
  timeZone: string;
  now: number;
}

export const todayIn = ({ now, timeZone }: Diary): string => wallTimeOf(now, timeZone).slice(0, 10);

/** A night that runs past midnight belongs to the date on which it opens. */
export function periodsOn(date: string, rules: BookingRules): Opening[] {
  const weekday = WEEKDAYS[Temporal.PlainDate.from(date).dayOfWeek - 1];
  return weekday && !rules.closedDates.includes(date) ? rules[weekday] : [];
}

/** Steps through real time: an hour that the clocks skip has no sittings, and one that they repeat has its first. */
export function sittingsOn(date: string, diary: Diary): Sitting[] {
  const { rules, timeZone, now } = diary;
  const today = todayIn(diary);
  if (date < addDays(today, -1) || date > addDays(today, rules.daysAhead)) return [];

  const [stay, step] = [rules.stayMinutes * MINUTE_MS, rules.stepMinutes * MINUTE_MS];
  const sittings = new Map<string, Sitting>();
  for (const period of periodsOn(date, rules)) {
    const opensAt = startOf(date, { timeZone, dayStartsAt: period.opens });
    const lastDate = runsPastMidnight(period) ? addDays(date, 1) : date;
    const closesAt = startOf(lastDate, { timeZone, dayStartsAt: period.closes });
    for (let startsAt = opensAt; startsAt + stay <= closesAt; startsAt += step) {
      const time = wallTimeOf(startsAt, timeZone);
      if (!sittings.has(time)) sittings.set(time, { time, startsAt, endsAt: startsAt + stay });
    }
  }
  return [...sittings.values()].filter(({ startsAt }) => startsAt >= now + rules.noticeMinutes * MINUTE_MS);
}

export function sittingAt(time: string, diary: Diary): Sitting | undefined {
  const date = time.slice(0, 10);
  return [date, addDays(date, -1)]
    .flatMap((opened) => sittingsOn(opened, diary))
    .find((sitting) => sitting.time === time);
}
