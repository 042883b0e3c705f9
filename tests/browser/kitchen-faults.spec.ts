import { expect, expectAccessible, test } from './fixtures.ts';
import { button, empty, ticket } from './kitchen-page.ts';
import { stopClock } from './page-probes.ts';

test.use({ viewport: { width: 1920, height: 1080 } });

test('taps made without the hub wait, outlast the page, and are then delivered or refused aloud', async ({
  page,
  shop,
  hub,
}) => {
  const [soup, pie, tea] = [await shop.order(['Soup']), await shop.order(['Pie']), await shop.order(['Tea'])];
  await shop.finish(tea);
  await page.goto('/kitchen/');
  await expect(ticket(page, 1)).toBeVisible();

  await hub.stop();
  await expect(page.getByRole('alert')).toContainText(/Not connected to the hub.*What you see is \d+ s old/);
  await button(ticket(page, 2), 'Start Making').click();
  await button(ticket(page, 1), 'Start Making').click();
  await button(ticket(page, 1), 'Started Complete').click();
  await button(page, '3 Takeaway Collected').click();
  await expect(ticket(page, 1)).toContainText('Waiting Done');
  await expect(button(page, '3 Takeaway Waiting')).toBeDisabled();
  await expect(page.getByText('4 taps waiting')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Refresh').click();
  await expect(page.getByText('Error loading orders! Please try later!')).toBeVisible();

  await page.goto('about:blank');
  await hub.start();
  await shop.post('/orders/cancel', { orderIds: [pie.id] });
  await page.goto('/kitchen/');
  const refusal = page.getByRole('alert');
  await expect(refusal).toContainText(
    '"Start Making" was not recorded: Token 2, Pie Token 2 is already cancelled.',
  );
  await expect(page.getByText('waiting')).toHaveCount(0);
  expect((await shop.openOrder(soup.id)).items[0].status).toBe('completed');
  expect((await shop.openOrder(tea.id)).items[0].status).toBe('delivered');
  await expectAccessible(page);
  await button(refusal, 'Got it').click();
  await expect(refusal).toBeHidden();

  await hub.stop();
  await button(page, '1 Takeaway Collected').click();
  await expect(page.getByText('1 tap waiting')).toBeVisible();
  await hub.start();
  await shop.order(['Pie']);
  await expect(ticket(page, 4)).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
  await expect.poll(async () => (await shop.openOrder(soup.id)).items[0].status).toBe('delivered');
});

test('a screen left on an old build loads the new one, but not under a finger', async ({ page }) => {
  await page.clock.install();
  const checked = page.waitForResponse('**/screens/build');
  await page.goto('/kitchen/');
  const running = await page.locator('meta[name="build"]').getAttribute('content');
  expect(await (await checked).json()).toEqual({ build: running });
  let loads = 0;
  page.on('load', () => loads++);

  await page.route('**/screens/build', (route) => route.fulfill({ json: { build: 'next' } }));
  await empty(page).hover();
  await page.mouse.down();
  const told = page.waitForResponse('**/screens/build');
  await button(page, 'Refresh').dispatchEvent('click');
  await told;
  await page.clock.runFor(4000);
  expect(loads).toBe(0);

  await page.mouse.up();
  await page.clock.runFor(4000);
  await expect.poll(() => loads).toBe(1);
  await expect(empty(page)).toBeVisible();
});

test('on a line that has gone dead, tapping Refresh does not put off the banner', async ({ page, shop }) => {
  await shop.order(['Soup']);
  let dead = false;
  await page.routeWebSocket(/\/live/, (screen) => {
    screen.connectToServer().onMessage((message) => dead || screen.send(message));
  });
  await page.clock.install();
  await page.goto('/kitchen/');
  await expect(ticket(page, 1)).toBeVisible();
  dead = true;
  await stopClock(page);

  for (let tap = 0; tap < 2; tap++) {
    await button(page, 'Refresh').click();
    await page.clock.runFor(4000);
  }
  await expect(page.getByRole('alert')).toContainText('Not connected to the hub');
});
