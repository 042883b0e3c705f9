import { FIRST_PAINT_BUDGETS, firstPaintBytes, firstPaintScripts } from '../support/first-paint.ts';
import { expect, test } from './fixtures.ts';

for (const [app, address, shown] of [
  ['pos', '/pos/', 'Soup'],
  ['kitchen', '/kitchen/', 'Soup'],
  ['status-board', '/board/', 'Preparing'],
  ['customer', '/customer/', 'Waiting for a till'],
] as const) {
  const budget = FIRST_PAINT_BUDGETS[app];
  test(`${address} is drawn with at most ${budget / 1000} kB of gzipped JavaScript`, async ({
    page,
    shop,
  }) => {
    expect(firstPaintBytes(app)).toBeLessThanOrEqual(budget);

    // Any script that was not counted never arrives, and the screen must do without it.
    const counted = firstPaintScripts(app);
    await page.route(
      ({ pathname }) => pathname.endsWith('.js') && !counted.includes(pathname),
      () => undefined,
    );
    await shop.order(['Soup']);
    await page.goto(address, { waitUntil: 'commit' });
    await expect(page.getByText(shown, { exact: true }).filter({ visible: true })).toBeVisible();
  });
}
