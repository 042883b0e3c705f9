import { expect, test } from 'vitest';
import { earlierDay } from './store-time.ts';

const clock = { timeZone: 'America/Mexico_City', dayStartsAt: '04:00' };

test("Friday's token is today's until the business day turns, and then yesterday's", () => {
  expect(earlierDay('2026-03-06', Date.parse('2026-03-07T03:59:00-06:00'), clock)).toBeNull();
  expect(earlierDay('2026-03-06', Date.parse('2026-03-07T04:00:00-06:00'), clock)).toBe('Yesterday');
});

test('a token older than yesterday shows its date', () => {
  expect(earlierDay('2026-03-06', Date.parse('2026-03-09T12:00:00-06:00'), clock)).toMatch(/\b6\b/);
});
