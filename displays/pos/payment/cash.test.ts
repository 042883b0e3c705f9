import { expect, test } from 'vitest';
import { minor } from '#shared/money/money.ts';
import { likelyCash, readCash } from './cash.ts';

test.each([
  [1250, 'USD', [1300, 1500, 2000, 5000]],
  [2000, 'USD', [5000, 10_000]],
  [1080, 'JPY', [1100, 1500, 2000, 5000]],
  [1313, 'KWD', [2000, 5000, 10_000, 20_000]],
])(
  'a guest who owes %i minor units of %s is likely to hand over the next round sums',
  (total, currency, notes) => {
    expect(likelyCash(minor(total), currency)).toEqual(notes);
  },
);

test.each([
  ['20', 'USD', 2000],
  ['1.15', 'USD', 115],
  [' 12,5 ', 'EUR', 1250],
  ['.5', 'USD', 50],
  ['1.250', 'KWD', 1250],
  ['2000', 'JPY', 2000],
])('cash typed as "%s" in %s is counted exactly', (typed, currency, units) => {
  expect(readCash(typed, currency)).toBe(units);
});

test.each(['', '.', '-5', '1e3', 'ten', '1,000', '1.2.3', '99999999999999999'])(
  'cash typed as "%s" is not guessed at',
  (typed) => {
    expect(readCash(typed, 'USD')).toBeNull();
  },
);
