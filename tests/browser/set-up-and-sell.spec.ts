import { createCanvas } from '@napi-rs/canvas';
import type { Locator, Page } from 'playwright/test';
import { OWNER } from '../support/owner.ts';
import { expect, expectAccessible, signedOutTest as test } from './fixtures.ts';
import { TillPage } from './till-page.ts';

const DISH = `<script>alert(1)</script> "Chef's" 100% rye_pie`;
const RENAMED = 'Harvest Pie';
const CASHIER = { username: 'cashier@example.com', password: 'a cashier password' };

const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first().click();

async function visit(page: Page, link: string, heading = link) {
  await follow(page, link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
}

async function type(within: Page | Locator, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields))
    await within.getByLabel(label, { exact: true }).fill(text);
}

/** Opens a dialog by its button, fills it in and saves it. */
async function add(page: Page, button: string, fields: Record<string, string>, choices = {}) {
  await press(page, button);
  const dialog = page.getByRole('dialog');
  await type(dialog, fields);
  for (const [label, option] of Object.entries(choices))
    await dialog.getByLabel(label, { exact: true }).selectOption(option);
  await press(dialog, 'Save');
  await expect(dialog).toBeHidden();
}

function phonePhoto() {
  const canvas = createCanvas(2000, 1500);
  canvas.getContext('2d').fillRect(500, 500, 1000, 500);
  return { name: 'pie.png', mimeType: 'image/png', buffer: canvas.toBuffer('image/png') };
}

test('an owner sets up by the screens alone, a cashier sells, and a menu change leaves the sales as sold', async ({
  page,
  browser,
  hub,
}) => {
  test.slow();
  const counter = await browser.newContext();
  const till = new TillPage(await counter.newPage());
  const surprises: string[] = [];
  for (const screen of [page, till.page]) {
    screen.on('pageerror', ({ message }) => surprises.push(message));
    screen.on('dialog', (dialog) => {
      surprises.push(dialog.type());
      void dialog.dismiss();
    });
  }

  await test.step('the owner signs up with an empty menu', async () => {
    await page.goto(hub.url);
    await type(page, { 'Business Name': 'Sample Pie Shop', Email: OWNER.username, Password: OWNER.password });
    await press(page, 'Continue');
    await page.getByRole('radio', { name: 'At their table' }).check();
    await page.getByLabel('Require a customer on dine-in orders').uncheck();
    await page.getByLabel('Currency').selectOption('USD');
    await press(page, 'Continue');
    await page.getByRole('radio', { name: 'Start with an empty menu' }).check();
    await press(page, 'Register');
    await expect(page).toHaveURL(/\/dashboard\/home$/);
  });

  await test.step('adds a tax, a table and a category', async () => {
    await follow(page, 'Settings');
    await visit(page, 'Tax Setup');
    await add(page, 'New', { Title: 'Sales tax', 'Rate %': '8.25' }, { Type: 'Exclusive' });
    await visit(page, 'Tables', 'Store Tables');
    await add(page, 'New', { Title: '1', Floor: 'Garden', 'Seating Capacity': '4' });
    await visit(page, 'Menu Items');
    await visit(page, 'Categories');
    await add(page, 'New', { Title: 'Pies' });
  });

  await test.step('adds a dish with a variant, an add-on and a photo', async () => {
    await visit(page, 'Menu Items');
    await add(page, 'New', { Title: 'Rye Pie', 'Price (USD)': '3' });
    const choices = { Category: 'Pies', Tax: 'Sales tax (8.25% exclusive)' };
    await add(page, 'New', { Title: DISH, 'Price (USD)': '8' }, choices);
    await visit(page, `Edit ${DISH}`, DISH);
    await add(page, 'Add Variant', { Title: 'Large', 'Price (USD)': '11' });
    await add(page, 'Add Addon', { Title: 'Gravy', 'Price (USD)': '1.50' });
    const picker = page.waitForEvent('filechooser');
    await press(page, 'Upload photo');
    await (await picker).setFiles(phonePhoto());
    await expect(page.getByRole('img', { name: 'Photo' })).toHaveJSProperty('naturalWidth', 512);
    await expectAccessible(page);
  });

  await test.step('adds a cashier, who signs in at the till', async () => {
    await visit(page, 'Users');
    await press(page, 'New');
    const dialog = page.getByRole('dialog');
    await type(dialog, { Name: 'Sample Cashier', Username: CASHIER.username, Password: CASHIER.password });
    await press(dialog, 'Cashier');
    await press(dialog, 'Save');
    await expect(dialog).toBeHidden();

    await till.page.goto(`${hub.url}/pos/`);
    await till.page.getByRole('link', { name: 'Sign in with a password instead' }).click();
    await type(till.page, { Email: CASHIER.username, Password: CASHIER.password });
    await till.page.getByLabel('Password', { exact: true }).press('Enter');
    await expect(till.tile(DISH).locator('img')).toHaveJSProperty('naturalWidth', 512);
  });

  await test.step('markup and wildcards are searched for as text', async () => {
    await follow(page, 'Settings');
    await visit(page, 'Menu Items');
    const listed = page.getByRole('list', { name: 'Menu Items' }).getByRole('heading');
    const tiles = till.menu.getByRole('listitem');
    for (const text of ['%', 'rye_', '<script>', `"chef's"`, '']) {
      await page.getByRole('searchbox').fill(text);
      await page.getByRole('searchbox').press('Enter');
      await expect(page).toHaveURL(({ searchParams }) => (searchParams.get('search') ?? '') === text);
      await expect(listed).toHaveText(text ? [DISH] : ['Rye Pie', DISH]);
      await till.page.getByRole('searchbox').fill(text);
      await expect(tiles).toHaveCount(text ? 1 : 2);
      await expect(till.tile(DISH)).toBeVisible();
    }
  });

  await test.step('the cashier sells one for cash, and sends one to a table', async () => {
    await till.serveAs('Takeaway');
    await till.add(DISH, ['Large', 'Gravy']);
    await till.payCash('20');
    await expect(till.sent).toContainText('Change $6.47');
    await till.chooseTable('G1');
    await till.add(DISH, ['Large']);
    await till.send();
  });

  await test.step('a new title and price reach the open till', async () => {
    const loads: string[] = [];
    till.page.on('load', (loaded) => loads.push(loaded.url()));
    await visit(page, `Edit ${DISH}`, DISH);
    await type(page, { Title: RENAMED, 'Price (USD)': '9' });
    await press(page, 'Save');
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText('$9.00');
    await expect(till.tile(RENAMED)).toContainText('$11.00');
    await add(page, 'Edit Large', { 'Price (USD)': '14' });
    await expect(till.tile(RENAMED)).toContainText('$14.00');
    await expect(till.tile(DISH)).toBeHidden();
    expect(loads).toEqual([]);
  });

  await test.step('the open order and the invoice stay as sold', async () => {
    await visit(page, 'Orders');
    const order = new TillPage(page).card('Table G1');
    await expect(order).toContainText(DISH);
    await expect(order).toContainText('To pay $11.91');

    await visit(page, 'Invoices');
    const view = page.getByRole('button', { name: /^View receipt/ });
    await expect(page.getByRole('row').filter({ has: view })).toHaveText([/\$12\.50\$1\.03\$13\.53/]);
    await view.click();
    const receipt = page.getByRole('region', { name: 'Receipt' });
    await expect(receipt).toContainText(DISH);
    await expect(receipt).toContainText(/Large.*Gravy.*13\.53/);
  });

  await test.step('the next sale is at the new price', async () => {
    await till.serveAs('Takeaway');
    await till.add(RENAMED, ['Large']);
    await till.payCash('20');
    await expect(till.sent).toContainText('Change $4.84');
  });

  expect(surprises).toEqual([]);
  await counter.close();
});
