import { test as base, type Page } from 'playwright/test';
import { SERVERY, startProgram } from '../support/program.ts';
import { expect, expectAccessible } from './fixtures.ts';

const test = base.extend<{ demo: Awaited<ReturnType<typeof startProgram>> }>({
  demo: async ({}, use) => {
    const flags = ['--host', '127.0.0.1', '--port', '0', '--allow-host', 'hub.test'];
    const demo = await startProgram([SERVERY, 'demo', ...flags]);
    await use(demo);
    await demo.stop();
  },
  baseURL: ({ demo }, use) => use(demo.url.replace('127.0.0.1', 'hub.test')),
});

// A colour caught halfway through a fade, inside a frame, is not the colour anyone reads.
test.use({ viewport: { width: 1440, height: 900 }, contextOptions: { reducedMotion: 'reduce' } });

const exhibit = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const screen = (page: Page, name: string) => exhibit(page, name).locator('iframe:visible').contentFrame();
const sheets = (page: Page) => exhibit(page, 'Printer').getByRole('listitem');

async function pause(page: Page) {
  await page.getByRole('button', { name: 'Pause service' }).click();
  await expect(page.getByRole('button', { name: 'Resume service' })).toBeVisible();
}

test('a visitor finds a service under way on every screen, on paper and in the cloud', async ({
  page,
  demo,
}) => {
  await page.goto('/');
  await expect(page).toHaveURL('/demo');
  await expect(page.getByText('Sample restaurant', { exact: true })).toBeVisible();
  for (const name of ['Till', 'Kitchen', 'Customer display', 'Order board', 'Printer'])
    await expect(exhibit(page, name)).toBeInViewport({ ratio: 1 });

  await expect(screen(page, 'Till').getByText('Cheeseburger')).toBeVisible();
  await expect(screen(page, 'Customer display').getByText('Your order')).toBeVisible();
  // Nine orders are in hand at the opening, so this one was rung since.
  await expect(screen(page, 'Kitchen').getByRole('article', { name: 'Token 10' }).first()).toBeAttached();
  await expect(screen(page, 'Order board').getByText('10', { exact: true })).toBeAttached();
  await expect(sheets(page).filter({ hasText: 'The Sample Kitchen' }).first()).toBeAttached();

  const website = await page.getByRole('link', { name: 'Website' }).getAttribute('href');
  expect(await (await fetch(demo.url + website)).text()).toContain(
    '<title>The Sample Kitchen · Long lunches',
  );

  const cloud = exhibit(page, 'Cloud');
  const opened = page.waitForEvent('popup');
  await cloud.getByRole('link', { name: 'Cloud back office' }).click();
  const office = await opened;
  await expect(office.getByText('Live from the hub')).toBeVisible();

  await cloud.getByRole('switch', { name: 'Internet' }).click();
  await expect(office.getByText(/^Hub last heard/)).toBeVisible();
  await expect(cloud).toContainText(/The line is cut.*[1-9]\d* changes waiting/);
  await pause(page);
  await expectAccessible(page);

  await cloud.getByRole('switch', { name: 'Internet' }).click();
  await expect(cloud.getByText('0 changes waiting', { exact: true })).toBeVisible();
  await expect(office.getByText('Live from the hub')).toBeVisible();

  await demo.stop();
  await expect(page.getByRole('heading', { name: 'The demo has stopped' })).toBeVisible();
});

test("a visitor's own order reaches the customer display, the kitchen and the printer", async ({ page }) => {
  await page.goto('/demo');
  await pause(page);
  const till = screen(page, 'Till');
  await till.getByText('Hot Dog', { exact: true }).click();
  await expect(page.getByText('Following your till')).toBeVisible();
  await expect(screen(page, 'Customer display').getByRole('listitem')).toHaveText([/Hot Dog.*\$7\.00/]);

  await till.getByRole('button', { name: 'Add notes to Hot Dog' }).click();
  await till.getByRole('textbox', { name: 'Notes' }).fill('Extra mustard');
  await till.getByRole('button', { name: 'Save' }).click();
  await till.getByRole('button', { name: 'Pay & Send' }).click();
  await till.getByRole('button', { name: /^Collect .* & Send$/ }).click();
  await expect(
    sheets(page)
      .filter({ hasText: /extra mustard/i })
      .first(),
  ).toBeVisible();

  await page.getByRole('button', { name: 'Enlarge: Kitchen' }).click();
  await expect(exhibit(page, 'Till')).toBeHidden();
  await expect(screen(page, 'Kitchen').getByText('Extra mustard').first()).toBeAttached();
  await page.getByRole('button', { name: 'Show all screens' }).click();

  await page.getByRole('button', { name: 'Resume service' }).click();
  await expect(page.getByText('Following the sample cashier')).toBeVisible();
});
