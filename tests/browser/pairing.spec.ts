import type { Page } from 'playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { TillPage } from './till-page.ts';

const codeOn = (screen: Page) => screen.getByRole('status', { name: 'Pairing code' });

async function enterCode(office: Page, screen: Page, name: string) {
  await expect(codeOn(screen)).toHaveText(/\d{3} \d{3}/);
  await office.getByRole('button', { name: 'Pair a screen' }).click();
  await office.getByLabel('Code on the screen').fill(await codeOn(screen).innerText());
  await expect(office.getByText(/^Shown by/)).toBeVisible();
  await office.getByLabel('Name', { exact: true }).fill(name);
}

const confirm = (office: Page) => office.getByRole('button', { name: 'Pair', exact: true }).click();

test('a TV is paired, is live after both ends restart, and goes dark when it is removed', async ({
  page: office,
  browser,
  hub,
  shop,
}) => {
  await shop.dish('Leek Soup');
  const first = await browser.newContext({ baseURL: hub.url });
  const unpaired = await first.newPage();
  await unpaired.goto('/board/');
  await office.goto('/dashboard/settings/screens');
  await enterCode(office, unpaired, 'Grill TV');
  await expectAccessible(unpaired);
  await expect(office.getByRole('radio', { name: 'Order board' })).toBeChecked();
  await office.getByRole('radio', { name: 'Kitchen' }).check();
  await expectAccessible(office);
  await confirm(office);
  await expect(unpaired).toHaveURL('/kitchen/');

  const cookies = await first.cookies();
  await first.close();
  await hub.stop('SIGKILL');
  await hub.start();
  const second = await browser.newContext({ baseURL: hub.url, storageState: { cookies, origins: [] } });
  const tv = await second.newPage();
  await tv.goto('/kitchen/');
  await shop.order(['Leek Soup']);
  await expect(tv.getByRole('article', { name: 'Token 1' })).toContainText('Leek Soup');

  await expect(office.getByRole('listitem').filter({ hasText: 'Grill TV' })).toContainText('Online');
  const reloaded = tv.waitForEvent('load');
  await office.getByRole('button', { name: 'Reload Grill TV' }).click();
  await reloaded;
  await expect(tv.getByRole('article', { name: 'Token 1' })).toBeVisible();
  await office.getByRole('button', { name: 'Identify Grill TV' }).click();
  await expect(tv.getByText('Grill TV')).toBeVisible();

  await office.getByRole('button', { name: 'Delete Grill TV' }).click();
  await office.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(codeOn(tv)).toHaveText(/\d{3} \d{3}/);
  await expect(tv.getByText('Leek Soup')).toHaveCount(0);
  await second.close();
});

test('one browser is a till and its customer display, and neither opens the back office', async ({
  page: office,
  browser,
  hub,
  shop,
}) => {
  await shop.dish('Leek Soup', 6.5);
  await shop.settings({ serviceStyle: 'counter', requireCustomer: false });
  const counter = await browser.newContext({ baseURL: hub.url });
  const [tillTab, display] = [await counter.newPage(), await counter.newPage()];
  await office.goto('/dashboard/settings/screens');
  await tillTab.goto('/pos/');
  await enterCode(office, tillTab, 'Front Till');
  await confirm(office);
  await expect(office.getByRole('listitem').filter({ hasText: 'Front Till' })).toContainText('Till A');

  await display.goto('/customer/');
  await enterCode(office, display, 'Front Display');
  await confirm(office);
  await expect(office.getByRole('dialog').getByRole('alert')).toHaveText(/Choose the till/);
  await office.getByLabel('The till it stands at').selectOption('Till A: Front Till');
  await confirm(office);

  const till = new TillPage(tillTab);
  await till.add('Leek Soup');
  await expect(display.getByRole('listitem').filter({ hasText: 'Leek Soup' })).toContainText('6.50');
  expect(await till.payCash()).toBe('1');
  await till.goToOrders();
  await expect(tillTab.getByText('Leek Soup').filter({ visible: true })).toBeVisible();
  await display.goto('/dashboard/home');
  await expect(display).toHaveURL(/\/login/);
  await counter.close();
});
