import type { Page } from 'playwright/test';
import { plugInPrinter, type TestPrinter } from '../support/printer.ts';
import { test as base, expect } from './fixtures.ts';

const opened =
  (address: string) =>
  async ({ context, till: _till }, use) => {
    const page = await context.newPage();
    await page.goto(address);
    // As on a restaurant's network, where browsers withhold what they keep for HTTPS.
    expect(await page.evaluate(() => [location.hostname, isSecureContext])).toEqual(['hub.test', false]);
    await use(page);
  };

const test = base.extend<{ kitchen: Page; board: Page; customer: Page; printer: TestPrinter }>({
  kitchen: opened('/kitchen/'),
  board: opened('/board/'),
  customer: opened('/customer/'),
  printer: async ({ shop }, use) => {
    const printer = await plugInPrinter(shop, { role: 'kitchen' });
    await use(printer);
    await printer.switchOff();
  },
});

const ticket = (kitchen: Page, token: number) =>
  kitchen.getByRole('article', { name: `Token ${token}`, exact: true });
const column = (board: Page, name: 'Preparing' | 'Ready') =>
  board.getByRole('region', { name, exact: true }).getByRole('listitem');
const welcome = (customer: Page) => customer.getByRole('button', { name: 'Till A: Change till' });
const lostBanner = (page: Page) => page.getByText('Not connected to the hub');

async function cook(kitchen: Page, token: number, title: string) {
  const line = ticket(kitchen, token).getByRole('listitem').filter({ hasText: title });
  await line.getByRole('button', { name: 'Start Making' }).click();
  await line.getByRole('button', { name: 'Complete' }).click();
}

async function expectNothingLeft(kitchen: Page, board: Page, customer: Page) {
  await expect(kitchen.getByText('No Orders Pending!')).toBeVisible();
  await expect(kitchen.getByRole('button', { name: 'Collected' })).toHaveCount(0);
  await expect(board.getByRole('listitem')).toHaveCount(0);
  await expect(welcome(customer)).toBeVisible();
}

test.slow();

test('an order is rung, paid, printed, cooked, called and collected, and then is gone from every screen', async ({
  till,
  kitchen,
  board,
  customer,
  printer,
  shop,
}) => {
  expect(await till.page.evaluate(() => isSecureContext)).toBe(false);
  await till.add('Leek Soup');
  await till.add('Rye Bread');
  await till.note('Leek Soup', 'Nut allergy');
  await expect(customer.getByRole('listitem')).toHaveText([/Leek Soup.*\$6\.50/, /Rye Bread.*\$3\.00/]);
  await expect(customer.locator('dl > div').last()).toHaveText('Total$9.50');

  await till.startPaying();
  await till.button('$20').click();
  await till.collectButton.click();
  await expect(customer.getByRole('status')).toContainText(/Thank you!Your number1.*Change\$10\.50/);
  expect(await till.token()).toBe('1');
  await expect(ticket(kitchen, 1)).toContainText(/Leek Soup.*Nut allergy.*Rye Bread/);
  await expect.poll(printer.texts).toEqual([expect.stringMatching(/Leek Soup.*Nut allergy.*Rye Bread/s)]);
  await expect(column(board, 'Preparing')).toHaveText(['1']);

  await cook(kitchen, 1, 'Leek Soup');
  await cook(kitchen, 1, 'Rye Bread');
  await expect(column(board, 'Ready')).toHaveText(['1']);
  await expect(column(board, 'Preparing')).toHaveCount(0);

  await till.collect('1');
  await expect(till.readyToken('1')).toBeHidden();
  await expectNothingLeft(kitchen, board, customer);
  await till.goToOrders();
  await expect(till.page.getByText('No Orders Pending!')).toBeVisible();
  expect(await shop.get('/invoices?type=today')).toMatchObject([{ total: 9.5 }]);
  expect(printer.texts()).toHaveLength(1);
});

test('a table orders two rounds, each with a ticket of its own, and pays for both at the end', async ({
  till,
  kitchen,
  board,
  customer,
  printer,
  shop,
}) => {
  await shop.table('R1', 'Roof');
  for (const [token, dish] of [
    [1, 'Leek Soup'],
    [2, 'Rye Bread'],
  ] as const) {
    await till.chooseTable('R1');
    await till.add(dish);
    expect(await till.send()).toBe(String(token));
    await expect(ticket(kitchen, token)).toContainText('R1 · Roof');
    await expect(ticket(kitchen, token).getByRole('listitem')).toHaveText([new RegExp(dish)]);
  }
  await expect
    .poll(printer.texts)
    .toEqual([expect.stringMatching(/R1.*Leek Soup/s), expect.stringMatching(/R1.*Rye Bread/s)]);
  expect(printer.texts()[1]).not.toContain('Leek Soup');
  await expect(board.getByRole('listitem')).toHaveCount(0);

  await cook(kitchen, 1, 'Leek Soup');
  await cook(kitchen, 2, 'Rye Bread');
  await till.goToOrders();
  await expect(till.card('Table R1')).toContainText('To pay $9.50');
  await till.payAndComplete('Table R1', '10');
  await expect(customer.getByRole('status')).toContainText(/Thank you!.*Change\$0\.50/);

  await expect(till.page.getByText('No Orders Pending!')).toBeVisible();
  await expectNothingLeft(kitchen, board, customer);
  expect(await shop.get('/invoices?type=today')).toMatchObject([{ total: 9.5, orders: [{}, {}] }]);
  await till.goToTill();
  await till.showTables();
  await expect(till.table('R1')).toContainText('Free');
});

test('after the hub is killed, every screen comes back by itself with every acknowledged order', async ({
  till,
  kitchen,
  board,
  customer,
  hub,
  shop,
}) => {
  const screens = [till.page, kitchen, board, customer];
  await shop.finish(await shop.order(['Rye Bread']));
  await till.add('Leek Soup');
  expect(await till.payCash()).toBe('2');
  await till.add('Rye Bread');
  await expect(column(board, 'Preparing')).toHaveText(['2']);
  await shop.send([shop.ids['Leek Soup']]);

  await hub.stop('SIGKILL');
  for (const page of screens) await expect(lostBanner(page)).toBeVisible();
  await hub.start();
  await shop.order(['Pie']);
  for (const page of screens) await expect(lostBanner(page)).toBeHidden();

  await expect(kitchen.getByRole('article')).toHaveText([/^2.*Leek Soup/, /^3.*Leek Soup/, /^4.*Pie/]);
  await expect(column(board, 'Preparing')).toHaveText(['2', '3', '4']);
  await expect(column(board, 'Ready')).toHaveText(['1']);
  await expect(till.page.getByRole('button', { name: 'Token 1, Collected' })).toBeVisible();
  await expect(customer.getByRole('listitem')).toHaveText([/Rye Bread/]);

  expect(await till.payCash()).toBe('5');
  await expect(ticket(kitchen, 5)).toContainText('Rye Bread');
  await till.goToOrders();
  await expect(till.page.getByRole('article')).toHaveCount(5);
  await expect(till.card('Token 2')).toContainText('Nothing to pay');
});
