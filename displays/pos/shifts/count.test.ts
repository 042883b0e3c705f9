import { expect, test } from 'vitest';
import { countByPieces } from './count.ts';

test('notes and coins add up exactly, and a slip of the finger is not guessed at', () => {
  expect(countByPieces({ 2000: '3', 10: '3', 500: '' }, '0,5', 'USD')).toEqual({
    counted: 60.8,
    pieces: [
      { value: 20, count: 3 },
      { value: 0.1, count: 3 },
      { value: 0.5, count: 1 },
    ],
  });
  expect(countByPieces({ 50_000: '2' }, '', 'KRW')).toMatchObject({ counted: 100_000 });
  expect(countByPieces({ 2000: '0' }, '', 'USD')).toEqual({ counted: 0, pieces: [] });
  expect(countByPieces({}, '', 'USD')).toBeNull();
  expect(countByPieces({ 2000: '1.5' }, '', 'USD')).toBeNull();
  expect(countByPieces({ 2000: '1' }, 'ten', 'USD')).toBeNull();
});
