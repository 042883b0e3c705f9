import { expect, test } from 'vitest';
import { menuItemsApi } from '#shared/api/menu.ts';
import { pricedIn, priceText } from './prices.ts';

function read(price: string, currency: string) {
  const { data, error } = pricedIn(currency, menuItemsApi.add.input).safeParse({ title: 'Tea', price });
  return error?.issues[0].message ?? data.price;
}

test.each([
  ['12.50', 'USD', 12.5],
  [' 12,5 ', 'EUR', 12.5],
  ['.50', 'USD', 0.5],
  ['0', 'USD', 0],
  ['1.255', 'KWD', 1.255],
  ['1080', 'JPY', 1080],
  ['1.255', 'USD', 'The price 1.255 has too many decimals: USD has 2.'],
  ['10.5', 'JPY', 'The price 10.5 has too many decimals: JPY has 0.'],
  ['1,250', 'USD', 'Please provide valid price!'],
  ['-1', 'USD', 'Please provide valid price!'],
  ['', 'USD', 'Please provide valid price!'],
])('a price typed as "%s" in %s reads as %s', (typed, currency, expected) => {
  expect(read(typed, currency)).toBe(expected);
});

test("a saved price comes back with the currency's own decimals", () => {
  expect([priceText(12.5, 'USD'), priceText(1080, 'JPY'), priceText(1.25, 'KWD')]).toEqual([
    '12.50',
    '1080',
    '1.250',
  ]);
});
