import type { Period } from '#shared/api/period.ts';
import { Refusal } from '#shared/refusal.ts';
import { addDays, type BusinessDay } from './business-day.ts';

/** Both days are included. */
export interface DayRange {
  from: BusinessDay;
  to: BusinessDay;
}

const firstOfMonth = (day: BusinessDay): BusinessDay => `${day.slice(0, 8)}01`;

export function monthAround(day: BusinessDay): DayRange {
  const from = firstOfMonth(day);
  return { from, to: addDays(firstOfMonth(addDays(from, 31)), -1) };
}

function customRange({ from, to }: Period): DayRange {
  if (!from || !to) throw new Refusal(400, 'A custom period needs both a from and a to date.');
  if (from > to) throw new Refusal(400, `The period starts on ${from}, after it ends on ${to}.`);
  return { from, to };
}

/** The business days that a filter means. With no type it is the dates given, or else today. */
export function daysOf(period: Period, today: BusinessDay): DayRange {
  switch (period.type ?? (period.from || period.to ? 'custom' : 'today')) {
    case 'today':
      return { from: today, to: today };
    case 'tomorrow':
      return { from: addDays(today, 1), to: addDays(today, 1) };
    case 'yesterday':
      return { from: addDays(today, -1), to: addDays(today, -1) };
    case 'last_7days':
      return { from: addDays(today, -6), to: today };
    case 'this_month':
      return monthAround(today);
    case 'last_month':
      return monthAround(addDays(firstOfMonth(today), -1));
    case 'custom':
      return customRange(period);
  }
}
