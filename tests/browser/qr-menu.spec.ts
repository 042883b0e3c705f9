import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page, Response } from 'playwright/test';
import { FIRST_PAINT_BUDGETS } from '../support/first-paint.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import type { Shop } from './shop.ts';

test.use({ viewport: { width: 390, height: 844 } });

const card = (page: Page, title: string) => page.getByRole('listitem').filter({ hasText: title });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
/** As when a guest comes back to the tab, which spares the test the wait for the next poll. */
const lookAgain = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function switchOn(shop: Shop, more = {}) {
  await shop.settings({ isQRMenuEnabled: true, ...more });
  return `/m/${(await shop.get('/settings/store-setting')).uniqueQRCode}`;
}

test("a guest opens the owner's code, searches, looks at a dish and shares the menu", async ({
  page,
  shop,
  hub,
}) => {
  const categoryId = (await shop.post('/settings/categories/add', { title: 'Soups' })).id;
  await shop.dish('Leek Soup', 6, { categoryId, variants: { Cup: 6, Bowl: 8.1 }, addons: { Bread: 1.2 } });
  await shop.dish('<b>Rye</b> Bread', 3);
  const path = await switchOn(shop, { phone: '(555) 010-0100', email: 'hello@example.com' });

  await page.goto('/dashboard/settings');
  await expect(page.getByText("works only on the restaurant's own Wi-Fi")).toBeVisible();
  await expect(page.getByRole('link', { name: 'Open the menu' })).toHaveAttribute('href', hub.url + path);
  await page.context().clearCookies();
  await page.goto(path);

  await expect(page).toHaveTitle('Menu · Test Kitchen');
  await expect(page.getByRole('link', { name: '(555) 010-0100' })).toHaveAttribute('href', 'tel:5550100100');
  await expect(page.getByRole('link', { name: 'hello' })).toHaveAttribute('href', 'mailto:hello@example.com');
  await expect(card(page, 'Leek Soup')).toHaveText(/Soups.*from \$6\.00.*2 variants.*1 addon$/);
  await expect(page.getByText('*Shown prices may be inclusive/exclusive of applicable taxes.')).toBeVisible();
  await expectAccessible(page);

  await page.getByPlaceholder('Search Menu...').fill('  RYE ');
  await expect(page.getByRole('listitem')).toHaveText(['<b>Rye</b> Bread$3.00']);
  await button(page, 'Soups').click();
  await button(page, 'Show the whole menu').click();
  await expect(page.getByRole('listitem')).toHaveCount(2);

  // The hub's plain HTTP has neither a share sheet nor the clipboard API.
  await button(page, 'Store details').click();
  await button(page, 'Share').click();
  await expect(page.getByText('Menu Link Copied!')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await page.getByRole('searchbox').press('ControlOrMeta+V');
  await expect(page.getByRole('searchbox')).toHaveValue(hub.url + path);
  await page.getByRole('searchbox').clear();

  await page.setViewportSize({ width: 1440, height: 900 });
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await expect(page.getByRole('listitem')).toHaveCount(2);
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { pressed: true })).toHaveText('Soups');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  const dish = page.getByRole('dialog', { name: 'Leek Soup' });
  await expect(dish).toHaveCSS('animation-duration', '1e-05s');
  await expect(dish.getByRole('radio', { name: 'Cup - $6.00' })).toBeChecked();
  for (const key of ['Tab', 'ArrowDown', 'Tab', 'Space']) await page.keyboard.press(key);
  await expect(dish.getByRole('checkbox', { name: 'Bread (+$1.20)' })).toBeChecked();
  await expect(dish.getByRole('status')).toHaveText('$9.30');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(card(page, 'Leek Soup').getByRole('button')).toBeFocused();
});

test('an open menu follows the owner, outlasts the connection, and says when it is off or broken', async ({
  page,
  shop,
  hub,
}) => {
  const [soup, stew] = [await shop.dish('Leek Soup', 6), await shop.dish('Leek Stew', 9)];
  const path = await switchOn(shop);
  await page.route('**/qrmenu/*', (route) => route.abort());
  await page.goto(path);
  await expect(heading(page, 'This page could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByRole('searchbox').fill('leek');
  await card(page, 'Leek Stew').click();

  await shop.post(`/menu-items/update/${soup}`, { title: 'Leek Soup', price: 7 });
  await shop.delete(`/menu-items/delete/${stew}`);
  await shop.dish('Leek Pie', 5);
  await shop.dish('Rye Bread', 3);
  await expect(page.getByRole('dialog')).toContainText('taken off the menu');
  await button(page, 'Close').click();
  await expect(page.getByRole('listitem')).toHaveText(['Leek Soup$7.00', 'Leek Pie$5.00']);

  await hub.stop();
  await lookAgain(page);
  await expect(page.getByText('No connection.')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await hub.start();
  await shop.settings({ isQRMenuEnabled: false });
  await lookAgain(page);
  await expect(heading(page, 'Menu Not Available!')).toBeVisible();

  for (const broken of ['/m/', '/M/unknown']) {
    await page.goto(broken);
    await expect(heading(page, 'Broken Link!')).toBeVisible();
  }
});

test('a menu of 300 items is light, asks no other origin, and holds still as pictures and prices arrive', async ({
  page,
  shop,
  hub,
}) => {
  for (let number = 1; number <= 300; number++) await shop.dish(`Dish ${number}`);
  const photo = new FormData();
  photo.set('image', new Blob([readFileSync('displays/public/icon-192.png')]), 'dish.png');
  const { imageURL } = await shop.post(`/menu-items/update/${shop.ids['Dish 300']}/upload-photo`, photo);
  const asked: string[] = [];
  const scripts: Response[] = [];
  page.on('request', (request) => asked.push(request.url()));
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response));
  let sendPhoto = () => {};
  const photoMayCome = new Promise<void>((resolve) => (sendPhoto = resolve));
  await page.route(`**${imageURL}`, (route) => photoMayCome.then(() => route.continue()));

  await page.goto(await switchOn(shop));
  await expect(page.getByRole('listitem')).toHaveCount(300);
  await page.evaluate(() => document.fonts.ready);
  expect(asked).not.toContain(hub.url + imageURL);

  const last = card(page, 'Dish 300');
  await last.scrollIntoViewIfNeeded();
  await expect(page.getByRole('searchbox')).toBeInViewport();
  const places = () => Promise.all([last.boundingBox(), last.locator('img').boundingBox()]);
  const before = await places();
  sendPhoto();
  await expect(last.locator('img')).toHaveJSProperty('naturalWidth', 192);
  await shop.post(`/menu-items/update/${shop.ids['Dish 300']}`, { title: 'Dish 300', price: 12 });
  await shop.delete(`/menu-items/delete/${shop.ids['Dish 1']}`);
  await lookAgain(page);
  await expect(page.getByRole('listitem')).toHaveCount(299);
  await expect(last).toContainText('$12.00');
  expect(await places()).toEqual(before);

  await last.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  const sizes = await Promise.all(
    scripts.map(async (each) => gzipSync(await each.body(), { level: 9 }).length),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(FIRST_PAINT_BUDGETS['site/qr-menu']);
  expect(asked.filter((url) => new URL(url).origin !== hub.url)).toEqual([]);
});
