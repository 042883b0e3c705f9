import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney, fromMenuPrice, minor, toMajor, toMenuPrice, toMinor } from './money.ts';

test('any amount survives the wire, in any number of decimals', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -1e14, max: 1e14 }),
      fc.constantFrom('USD', 'JPY', 'KWD'),
      (units, currency) => {
        expect(toMinor(JSON.parse(JSON.stringify(toMajor(minor(units), currency))), currency)).toBe(units);
      },
    ),
    { seed: 7 },
  );
});

test("a caller's float noise is not a different total", () => {
  expect(toMinor(0.1 + 0.2, 'USD')).toBe(30);
  expect(toMinor(1.15, 'USD')).toBe(115);
});

test('a menu figure keeps its size in another currency', () => {
  const price = toMenuPrice(12.5, 'USD');
  expect(['USD', 'JPY', 'KWD'].map((currency) => fromMenuPrice(price, currency))).toEqual([12.5, 13, 12.5]);
});

test('a price that the currency cannot hold is refused, not rounded', () => {
  expect(() => toMenuPrice(1.005, 'USD')).toThrow('USD has 2');
  expect(() => toMenuPrice(12.5, 'JPY')).toThrow('JPY has 0');
});

test.each([
  [1234.5, 'USD', '$1,234.50'],
  [1080, 'JPY', '¥1,080'],
  [1.25, 'KWD', 'KWD\u00a01.250'],
  [-4, 'EUR', '-€4.00'],
])("%d %s shows with the currency's own decimals", (amount, currency, shown) => {
  expect(formatMoney(amount, currency)).toBe(shown);
});
