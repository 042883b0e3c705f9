import { expect, test } from 'vitest';
import { axisFor } from './axis.ts';
import { salesOverTime } from './sales-over-time.ts';

function over(from, to, totals: Record<string, number>) {
  const byDay = Object.entries(totals).map(([day, total]) => ({
    day,
    invoices: 1,
    subtotal: total,
    taxTotal: 0,
    total,
  }));
  const { grain, spans } = salesOverTime({ from, to, byDay, currency: 'USD' });
  return { grain, spans: spans.map((span) => [span.from, span.to, span.total]) };
}

test('a day with no sales is drawn as zero, and a day of refunds below it', () => {
  expect(over('2024-02-28', '2024-03-01', { '2024-02-28': 5, '2024-03-01': -2 }).spans).toEqual([
    ['2024-02-28', '2024-02-28', 5],
    ['2024-02-29', '2024-02-29', 0],
    ['2024-03-01', '2024-03-01', -2],
  ]);
});

test('a quarter is drawn in weeks from Monday, cut to the period and added to the cent', () => {
  const { grain, spans } = over('2025-01-01', '2025-04-01', {
    '2025-01-01': 0.1,
    '2025-01-05': 0.2,
    '2025-01-06': 7,
  });
  expect(grain).toBe('week');
  expect(spans.slice(0, 2)).toEqual([
    ['2025-01-01', '2025-01-05', 0.3],
    ['2025-01-06', '2025-01-12', 7],
  ]);
  expect(spans.at(-1)).toEqual(['2025-03-31', '2025-04-01', 0]);
});

test('a year that starts on a 31st skips no month', () => {
  const { grain, spans } = over('2025-01-31', '2026-01-30', { '2025-02-28': 4 });
  expect([grain, spans.length, spans[1]]).toEqual(['month', 13, ['2025-02-01', '2025-02-28', 4]]);
});

test('a period of centuries is drawn from the first sale to the last', () => {
  const { grain, spans } = over('0001-01-01', '9999-12-31', { '2021-06-01': 1, '2025-02-01': 2 });
  expect([grain, spans.map((span) => span[2])]).toEqual(['year', [1, 0, 0, 0, 2]]);
});

test.each([
  [[0], [0, 1]],
  [[0.4], [0, 1]],
  [
    [12, 87],
    [0, 20, 40, 60, 80, 100],
  ],
  [
    [-30, 1900],
    [-500, 0, 500, 1000, 1500, 2000],
  ],
  [[-7], [-8, -6, -4, -2, 0]],
])('sales of %j get the axis %j', (values, axis) => {
  expect(axisFor(values)).toEqual(axis);
});
