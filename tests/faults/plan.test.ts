import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/engine.ts';
import { billOf, DISHES, dishRaisedIn, priceOf } from './menu.ts';
import { faultsOf, killsOf, wishOf } from './plan.ts';
import { buildWithout } from './sabotage.ts';

const planOf = (seed: number) => {
  const settings = { seed, orders: 500, kills: 5, faults: 20 };
  return [wishOf(seed, 1), wishOf(seed, 2), killsOf(settings), faultsOf(settings)].map((part) =>
    JSON.stringify(part, (name, value) => (name === 'dice' ? undefined : value)),
  );
};

test('a seed fixes the sales and the plan of faults', () => {
  expect(planOf(7)).toEqual(planOf(7));
  for (const [index, part] of planOf(8).entries()) expect(part).not.toBe(planOf(7)[index]);
});

test('each edition of the menu puts up one dish and no other', () => {
  for (let edition = 1; edition < 20; edition++) {
    const raised = DISHES.filter((dish) => priceOf(dish, edition) !== priceOf(dish, edition - 1));
    expect(raised).toEqual([dishRaisedIn(edition)]);
  }
});

test('a bill adds one tax and finds the other inside the price', () => {
  const lines = [
    { dish: DISHES[1], variant: 'Large', addons: ['Olives'], quantity: 2 },
    { dish: DISHES[2], variant: null, addons: [], quantity: 1 },
  ];
  // 8.875% of 29.08 is 2.58, and a sixth of 4.33 is 0.72.
  expect(billOf(lines, 0)).toEqual({ tax: 258 + 72, total: 2908 + 258 + 433 });
});

test.each(['key', 'order-id'] as const)('the build can still be patched to ignore the %s', (guard) => {
  expect(existsSync(buildWithout(guard, scratchFolder()))).toBe(true);
});
