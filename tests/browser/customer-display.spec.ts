import type { Page } from 'playwright/test';
import { test as base, expect, expectAccessible } from './fixtures.ts';

/** `openTill` registers a till and gives a plain socket that speaks for it. */
const test = base.extend({
  openTill: ({ shop }, use) =>
    use(async () => {
      const { id } = await shop.post('/tills/register');
      const { socket } = await shop.listen(`?view=orders&till=${id}`);
      return { id, show: (cart: object) => socket.send(JSON.stringify({ type: 'cart', cart })) };
    }),
});

const line = (title: string, more = {}) => ({
  key: title,
  title,
  details: [],
  image: null,
  quantity: 1,
  amount: 4.5,
  ...more,
});
const ringing = (...lines) => ({
  stage: 'ringing',
  currency: 'USD',
  lines,
  subtotal: 9.37,
  taxTotal: 1.97,
  total: 11.34,
});
const sold = (saleId: string) => ({
  stage: 'sold',
  saleId,
  currency: 'USD',
  total: 11.34,
  payment: { tendered: 20, change: 8.66 },
  tokenLabel: '42',
});

const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const idleAt = (page: Page, letter: string) =>
  page.getByRole('button', { name: `Till ${letter}: Change till` });
const figures = (page: Page) => page.locator('dl > div');

test.use({ viewport: { width: 1024, height: 600 } });

test('a guest sees the cart, the change and the token, and then the display clears itself', async ({
  page,
  shop,
  openTill,
}) => {
  test.slow();
  await shop.settings({ storeName: 'Sample Kitchen' });
  await page.goto('/customer/');
  await expect(heading(page, 'Waiting for a till')).toBeVisible();
  await expectAccessible(page);
  const till = await openTill();
  await expect(heading(page, 'Sample Kitchen')).toBeVisible();
  await expectAccessible(page);

  const cart = ringing(line('Soup', { quantity: 2, details: ['Large', 'Croutons'] }), line('Bread'));
  till.show(cart);
  await expect(page.getByRole('listitem')).toHaveText(['2×SoupLarge · Croutons$4.50', '1×Bread$4.50']);
  await expect(figures(page)).toHaveText(['Before tax$9.37', 'Tax$1.97', 'Total$11.34']);
  await expectAccessible(page);

  till.show({ ...cart, stage: 'paying', tendered: 20, change: 8.66 });
  await expect(figures(page)).toContainText(['To pay$11.34', 'Paid$20.00', 'Change$8.66']);

  till.show(sold('first'));
  await expect(page.getByRole('status')).toContainText(/Thank you!Your number42.*Change\$8\.66/);
  await expectAccessible(page);
  await expect(heading(page, 'Sample Kitchen')).toBeVisible();
});

test('a sale is thanked once, even after a reload, and the next guest does not wait for it', async ({
  page,
  openTill,
}) => {
  const till = await openTill();
  await page.goto('/customer/');
  till.show(sold('first'));
  await expect(heading(page, 'Thank you!')).toBeVisible();

  const repeated = page
    .waitForEvent('websocket')
    .then((socket) =>
      socket.waitForEvent('framereceived', ({ payload }) => String(payload).includes('first')),
    );
  await page.reload();
  await repeated;
  await expect(idleAt(page, 'A')).toBeVisible();

  till.show(sold('second'));
  await expect(heading(page, 'Thank you!')).toBeVisible();
  till.show(ringing(line('Soup')));
  await expect(page.getByRole('listitem')).toContainText('Soup');
});

for (const [width, height] of [
  [1024, 600],
  [800, 1280],
]) {
  test(`the line just rung and the total stay in view in a cart of thirty at ${width}×${height}`, async ({
    page,
    openTill,
  }) => {
    const till = await openTill();
    await page.setViewportSize({ width, height });
    await page.goto('/customer/');
    const titles = ['W'.repeat(60), 'पनीर बटर मसाला', 'شاورما دجاج'];
    const lines = Array.from({ length: 30 }, (_, index) => line(`${titles[index % 3]} ${index}`));
    till.show(ringing(...lines));
    await expect(page.getByRole('listitem').nth(29)).toBeInViewport({ ratio: 0.95 });

    till.show(ringing({ ...lines[0], quantity: 2 }, ...lines.slice(1)));
    await expect(page.getByRole('listitem').first()).toBeInViewport({ ratio: 0.95 });
    await expect(page.getByText('$11.34')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
}

test('with two tills the display asks, remembers the answer, and can be changed', async ({
  page,
  openTill,
}) => {
  const [first, second] = [await openTill(), await openTill()];
  first.show(ringing(line('Soup')));
  await page.goto('/customer/');
  await expect(heading(page, 'Which till is this display for?')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Till B' }).click();
  await page.reload();
  second.show(ringing(line('Pie')));
  await expect(page.getByRole('listitem')).toContainText('Pie');

  second.show({ stage: 'idle' });
  await idleAt(page, 'B').click();
  await page.getByRole('button', { name: 'Till A' }).click();
  await expect(page.getByRole('listitem')).toContainText('Soup');

  await page.goto(`/customer/?till=${second.id}`);
  await expect(idleAt(page, 'B')).toBeVisible();
});

test('an unknown till is forgotten if it was remembered, and named as unknown if it is in the address', async ({
  page,
  openTill,
}) => {
  await openTill();
  await page.goto('/customer/?till=gone');
  await expect(page.getByText('The hub does not know the till named in this address.')).toBeVisible();

  await page.evaluate(() => localStorage.setItem('servery.customer.till', '"gone"'));
  await page.goto('/customer/');
  await expect(idleAt(page, 'A')).toBeVisible();
});

test('without the hub no stale cart is shown, and the display comes back by itself', async ({
  page,
  hub,
  openTill,
}) => {
  const till = await openTill();
  await page.goto('/customer/');
  till.show(ringing(line('Soup')));
  await expect(page.getByText('$11.34')).toBeVisible();

  await hub.stop();
  await expect(page.getByRole('alert')).toContainText('Not connected to the hub');
  await expect(page.getByText('$11.34')).toBeHidden();
  await expectAccessible(page);

  await hub.start();
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(idleAt(page, 'A')).toBeVisible();
});
