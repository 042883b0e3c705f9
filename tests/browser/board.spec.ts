import type { Page } from 'playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { alterOrders, listenForNotes } from './page-probes.ts';

const column = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const preparing = (page: Page) => column(page, 'Preparing').getByRole('listitem');
const ready = (page: Page) => column(page, 'Ready').getByRole('listitem');
const stage = (page: Page) => page.getByRole('status', { name: 'Now ready' });

test.use({ viewport: { width: 1920, height: 1080 } });

test('a token goes from Preparing to Ready with a chime, and leaves when collected', async ({
  page,
  shop,
}) => {
  const notesPlayed = await listenForNotes(page);
  await page.goto('/board/');
  await expect(column(page, 'Ready')).toContainText('We call your number here');
  await expectAccessible(page);
  await page.getByText('Sound is off').click();

  const order = await shop.order(['Soup'], { callName: 'Samira' });
  await expect(preparing(page)).toHaveText(['1']);
  expect(await notesPlayed()).toBe(0);

  await shop.finish(order);
  await expect(stage(page)).toContainText('1Please collect your order');
  expect(await notesPlayed()).toBeGreaterThan(0);
  await expect(stage(page)).toBeEmpty();
  await expect(ready(page)).toHaveText(['1']);
  await expect(preparing(page)).toHaveCount(0);
  await expect(page.locator('body')).not.toContainText(/Samira|Soup/);
  await expect(page.locator('button, a, input')).toHaveCount(0);
  await expectAccessible(page);

  await shop.post(`/orders/${order.id}/collect`);
  await expect(ready(page)).toHaveCount(0);
});

test('tokens that are ready together are called in turn, and those ready before are not', async ({
  page,
  shop,
}) => {
  const orders = [];
  for (let count = 0; count < 4; count++) orders.push(await shop.order(['Soup']));
  await shop.finish(orders[3]);
  await page.goto('/board/');
  await expect(ready(page)).toHaveText(['4']);
  await expect(stage(page)).toBeEmpty();
  await stage(page).evaluate((shown) => {
    window.called = [];
    const note = () => window.called.push(/\d+/.exec(shown.textContent)?.[0] ?? 'none');
    new MutationObserver(note).observe(shown, { childList: true, subtree: true });
  });

  for (const index of [1, 0, 2]) await shop.finish(orders[index]);
  await expect.poll(() => page.evaluate(() => window.called)).toEqual(['2', '1', '3', 'none']);

  await test.step('those orders tell the next guest how long the wait is, once the owner allows it', async () => {
    await expect(page.getByText(/^Wait/)).toBeHidden();
    await shop.post('/settings/house-rules', { waitEstimate: true });
    await expect(page.getByText(/^Wait/)).toContainText('1 min');
  });
});

test("a forgotten token leaves at the hub's time, on a TV whose clock is ten minutes wrong", async ({
  page,
  shop,
}) => {
  await shop.settings({ boardReadyMinutes: 5 });
  for (let count = 0; count < 2; count++) await shop.finish(await shop.order(['Soup']));
  await alterOrders(page, ({ token_no, ready_at }) => (token_no === 1 ? { leaves_at: ready_at } : {}));
  await page.clock.setSystemTime(Date.now() + 10 * 60_000);
  await page.goto('/board/');
  await expect(ready(page)).toHaveText(['2']);
});

test("yesterday's token is told apart from today's", async ({ page, shop }) => {
  for (let count = 0; count < 2; count++) await shop.order(['Soup']);
  await alterOrders(page, ({ token_no }) => ({
    token_label: '7',
    ...(token_no === 1 && { business_day: '2001-03-01' }),
  }));
  await page.goto('/board/');
  await expect(preparing(page)).toHaveText(['7 Mar 1', '7']);
});

for (const [shape, width, height] of [
  ['a wide', 1920, 1080],
  ['an upright', 1080, 1920],
] as const) {
  test(`thirty Ready tokens page by themselves on ${shape} TV, large and whole`, async ({ page, shop }) => {
    test.slow();
    for (let count = 0; count < 30; count++) await shop.finish(await shop.order(['Soup']));
    await page.setViewportSize({ width, height });
    await page.goto('/board/');

    const seen = new Set<string>();
    for (const number of [1, 2]) {
      await expect(column(page, 'Ready')).toContainText(`Page ${number} of 2`);
      const tokens = await ready(page).evaluateAll((all) =>
        all.map((token) => ({
          label: token.textContent,
          size: parseFloat(getComputedStyle(token).fontSize),
          whole:
            token.scrollWidth <= token.clientWidth && token.getBoundingClientRect().bottom <= innerHeight,
        })),
      );
      expect(tokens.filter(({ size, whole }) => size < 96 || !whole)).toEqual([]);
      for (const { label } of tokens) seen.add(label);
    }
    expect(seen.size).toBe(30);
  });
}

test('without the hub the board says so, and it catches up by itself', async ({ page, shop, hub }) => {
  const order = await shop.order(['Soup']);
  await page.goto('/board/');
  await expect(preparing(page)).toHaveText(['1']);

  await hub.stop();
  await expect(page.getByRole('alert')).toContainText('Not connected to the hub');
  await expectAccessible(page);

  await hub.start();
  await shop.finish(order);
  await expect(ready(page)).toHaveText(['1']);
  await expect(page.getByRole('alert')).toBeHidden();
});
