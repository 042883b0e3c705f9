import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '#core/package-root.ts';
import { CURRENCY_CODES } from '#shared/money/currencies.ts';
import { fromMenuPrice, toMenuPrice } from '#shared/money/money.ts';
import { pictureOf, SAMPLE_MENU } from './sample-menu.ts';
import { samplePrice } from './sample-price.ts';
import { AREAS, HEADING } from './sample-website.ts';

const items = SAMPLE_MENU.flatMap((category) => category.items);

test('every sample item and dining area has its picture, and every picture is used', () => {
  const pictures = readdirSync(join(PACKAGE_ROOT, 'displays/public/sample'));
  const used = [...items.map(pictureOf), ...[HEADING, ...AREAS].map(({ image }) => image)];
  expect(used.sort()).toEqual(pictures.map((file) => `/sample/${file}`).sort());
});

test('the price on a tile is that of the first variant, which the till preselects', () => {
  for (const { price, variants = { only: price } } of items) expect(Object.values(variants)[0]).toBe(price);
});

test('every currency can charge every sample price exactly', () => {
  const prices = items.flatMap(({ price, variants = {}, addons = {} }) => [
    price,
    ...Object.values(variants),
    ...Object.values(addons),
  ]);
  for (const currency of CURRENCY_CODES) {
    const figures = prices.map((dollars) => samplePrice(dollars, currency));
    expect(figures.map((figure) => toMenuPrice(fromMenuPrice(figure, currency), currency))).toEqual(figures);
  }
});

test.each([
  ['USD', 10.5],
  ['JPY', 1050],
  ['INR', 315],
  ['KWD', 3.15],
  ['VND', 105_000],
])('a club sandwich in %s costs %d', (currency, price) => {
  expect(fromMenuPrice(samplePrice(10.5, currency), currency)).toBe(price);
});
