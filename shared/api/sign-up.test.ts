import { expect, test } from 'vitest';
import { startOf } from '#shared/time/business-day.ts';
import { timeZoneName } from './sign-up.ts';

test('every abbreviation that passes for a time zone is one that the business day can follow', () => {
  const letters = 'abcdefghijklmnopqrstuvwxyz'.split('');
  const accepted = letters
    .flatMap((first) => letters.map((second) => `${first}${second}t`))
    .filter((name) => timeZoneName.safeParse(name).success);
  expect(accepted).toContain('gmt');
  for (const timeZone of accepted)
    expect(() => startOf('2025-01-01', { timeZone, dayStartsAt: '04:00' })).not.toThrow();
});
