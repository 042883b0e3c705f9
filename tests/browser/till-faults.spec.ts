import type { Page } from 'playwright/test';
import { expect, test } from './fixtures.ts';
import { TillPage } from './till-page.ts';

/** The socket says nothing, so the till does not learn that the menu has changed. */
async function deafen(page: Page) {
  await page.routeWebSocket(/\/live/, () => undefined);
  await page.reload();
}

test('a double tap makes one order', async ({ till, shop }) => {
  await till.add('Leek Soup');
  await till.startPaying();
  await till.collectButton.dblclick();
  expect(await till.token()).toBe('1');
  expect(await shop.openOrders()).toHaveLength(1);
});

test('the second half of a double tap does not press what has taken the place of the button', async ({
  till,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await till.add('Leek Soup');
  await till.button('Pay & Send').dblclick({ delay: 50 });
  await till.button('$20').click();
  await till.collectButton.click();
  await expect(till.sent).toContainText('Change $13.50');
});

test('two guests who order the same thing make two orders', async ({ till }) => {
  await till.add('Leek Soup');
  expect(await till.payCash()).toBe('1');
  await till.add('Leek Soup');
  expect(await till.payCash()).toBe('2');
});

test('the cart survives a reload', async ({ till, page }) => {
  await till.add('Leek Soup');
  await till.note('Leek Soup', 'No salt');
  await page.reload();
  await expect(till.lines).toHaveText([/Leek Soup.*No salt/]);
});

test('a duplicated tab sends its own cart as an order of its own', async ({ till, shop, page }) => {
  await till.add('Leek Soup');
  // A window opened by a page starts with a copy of its session storage, as a duplicated tab does.
  const [copy] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void window.open('/pos/')),
  ]);
  const other = new TillPage(copy);
  await expect(other.lines).toHaveCount(1);
  await till.add('Rye Bread');
  await other.send();
  await till.send();
  expect(await shop.openOrders()).toMatchObject([{ total: 6.5 }, { total: 9.5 }]);
});

test('a price that changed unseen is refused, and the new total is shown before it is taken', async ({
  till,
  shop,
  page,
}) => {
  await deafen(page);
  await till.add('Leek Soup');
  await shop.post(`/menu-items/update/${shop.ids['Leek Soup']}`, { title: 'Leek Soup', price: 7 });
  await till.startPaying();
  await till.button('Collect $6.50 & Send').click();

  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  expect(await shop.openOrders()).toEqual([]);
  await till.button('Collect $7.00 & Send').click();
  expect(await till.token()).toBe('1');
});

test('a refused order keeps its cart, and marks the line that left the menu', async ({
  till,
  shop,
  page,
}) => {
  await deafen(page);
  await till.add('Leek Soup');
  await till.add('Rye Bread');
  await shop.delete(`/menu-items/delete/${shop.ids['Rye Bread']}`);
  await till.startPaying();
  await till.collectButton.click();

  await expect(page.getByRole('dialog')).toContainText('Rye Bread is no longer on the menu');
  await till.button('Close').click();
  await expect(till.lines).toHaveText([/Leek Soup/, /Rye Bread.*No longer on the menu/]);
  expect(await shop.openOrders()).toEqual([]);
  await till.button('Remove Rye Bread').click();
  expect(await till.payCash()).toBe('1');
});
