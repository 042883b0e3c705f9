import { expect, test } from 'vitest';
import { prefixedTitle } from './table-title.ts';

test.each([
  ['1', 'Garden', 'G1'],
  [' 1 ', ' Garden', 'G1'],
  ['G1', 'Garden', 'G1'],
  ['g1', 'Garden', 'g1'],
  ['1', '-', '1'],
  ['1', '', '1'],
  ['1', '🌴 Terrace', '🌴1'],
  ['1', 'बाग़', 'बा1'],
])('a new table "%s" on the floor "%s" is called "%s"', (title, floor, called) => {
  expect(prefixedTitle(title, floor)).toBe(called);
});
