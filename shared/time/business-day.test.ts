import { expect, test } from 'vitest';
import { businessDayOf, startOf } from './business-day.ts';
import { daysOf } from './period.ts';

const HOUR = 3_600_000;
const dayAt = (instant: string, timeZone: string, dayStartsAt = '04:00') =>
  businessDayOf(Date.parse(instant), { timeZone, dayStartsAt });

test("a sale at 23:00 in Mexico City is that local day's", () => {
  expect(dayAt('2025-03-15T05:00:00Z', 'America/Mexico_City')).toBe('2025-03-14');
});

test("Saturday's small hours belong to Friday until the day starts", () => {
  expect(dayAt('2025-03-15T01:30:00+01:00', 'Europe/Rome')).toBe('2025-03-14');
  expect(dayAt('2025-03-15T03:59:59.999+01:00', 'Europe/Rome')).toBe('2025-03-14');
  expect(dayAt('2025-03-15T04:00:00+01:00', 'Europe/Rome')).toBe('2025-03-15');
});

test('the days on which the clocks change last 25 and 23 hours', () => {
  const rome = { timeZone: 'Europe/Rome', dayStartsAt: '04:00' };
  expect(startOf('2025-10-26', rome) - startOf('2025-10-25', rome)).toBe(25 * HOUR);
  expect(startOf('2025-03-30', rome) - startOf('2025-03-29', rome)).toBe(23 * HOUR);
});

test('a day that starts in the hour that happens twice does not step back', () => {
  expect(dayAt('2025-10-26T02:45:00+02:00', 'Europe/Rome', '02:30')).toBe('2025-10-26');
  dayAt('2020-01-01T00:00:00Z', 'UTC');
  expect(dayAt('2025-10-26T02:15:00+01:00', 'Europe/Rome', '02:30')).toBe('2025-10-26');
});

test.each([
  ['yesterday', '2024-02-29', '2024-02-29'],
  ['last_7days', '2024-02-24', '2024-03-01'],
  ['this_month', '2024-03-01', '2024-03-31'],
  ['last_month', '2024-02-01', '2024-02-29'],
] as const)('on 1 March of a leap year, %s is %s to %s', (type, from, to) => {
  expect(daysOf({ type }, '2024-03-01')).toEqual({ from, to });
});
