import { expect, test } from 'vitest';
import { fitTokens } from './fit-tokens.ts';

const box = { width: 960, height: 800 };
const labels = (count) => Array.from({ length: count }, (_, index) => String(index + 1));

test('a few tokens are drawn at the largest size, and more at the largest that holds them all', () => {
  expect(fitTokens(labels(3), box, [190, 145, 110]).fontSize).toBe(190);
  expect(fitTokens(labels(9), box, [190, 145, 110]).fontSize).toBe(145);
});

test('a crowd of tokens is paged, not drawn too small to read', () => {
  expect(fitTokens(labels(80), box, [190, 145, 110])).toEqual({ fontSize: 110, columns: 4, rows: 5 });
});

test('a long token shrinks to the width of a narrow column', () => {
  const { fontSize, columns } = fitTokens(['A1234'], { width: 300, height: 800 }, [190, 110]);
  expect(columns).toBe(1);
  expect(fontSize).toBeLessThan(80);
});
