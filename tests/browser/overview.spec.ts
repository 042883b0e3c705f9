import type { Page } from 'playwright/test';
import { OWNER, signIn } from '../support/owner.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const tile = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`);
const card = (page: Page, name: string) => page.getByRole('region', { name });
const rows = (page: Page, name: string) => card(page, name).locator('tbody tr');

async function openFromUserMenu(page: Page, name: string) {
  await press(page, 'User menu');
  await page.getByRole('menuitem', { name }).click();
}

test('a sale reaches the home page as it happens, and the reports break it down', async ({ page, shop }) => {
  await page.goto('/dashboard/home');
  await expect(page.getByText('No Reservation found for Today!')).toBeVisible();
  await expect(page.getByText('No Top Selling items found for Today!')).toBeVisible();

  await shop.dish('Leek Soup', 10, { taxId: await shop.addTax('VAT', 10, 'exclusive') });
  const sides = Array.from({ length: 11 }, (_, index) => `Side ${index + 1}`);
  const sale = await shop.order([{ title: 'Leek Soup', quantity: 3 }, ...sides]);
  await shop.pay([sale.id]);
  await expect(tile(page, 'Orders')).toHaveText('1');
  await expect(rows(page, 'Top Selling Items').first().getByRole('cell')).toHaveText([
    'Leek Soup',
    '$10.00',
    '3',
  ]);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'View More Data in Reports' }).click();
  await page.getByRole('button', { name: 'Filter: Today' }).click();
  await expect(page.getByRole('option')).toHaveText([
    'Today',
    'Yesterday',
    'Last 7 Days',
    'This Month',
    'Last Month',
    'Custom',
  ]);
  await page.getByRole('combobox').selectOption('Last 7 Days');
  await press(page, 'Apply');
  await expect(page).toHaveURL(/type=last_7days$/);
  await page.reload();
  await expect(tile(page, 'Revenue Total')).toHaveText('$88.00');
  await expect(tile(page, 'Net Revenue')).toHaveText('$85.00');
  await expect(rows(page, 'Taxes').getByRole('cell')).toHaveText(['VAT (10%, exclusive)', '$30.00', '$3.00']);

  const days = card(page, 'Sales by day');
  await expect(days).toContainText('$88.00, 1 invoice');
  await days.getByRole('slider').press('Home');
  await expect(days).toContainText('$0.00, 0 invoices');
  await expectAccessible(page);
  await days.getByRole('button', { name: 'Table' }).click();
  await expect(rows(page, 'Sales by day')).toHaveCount(7);

  await card(page, 'Sales by item').getByRole('button', { name: 'Next page' }).click();
  await expect(rows(page, 'Sales by item')).toHaveCount(2);
  await page.getByLabel('Search by item').fill('leek');
  await expect(rows(page, 'Sales by item').getByRole('cell')).toHaveText([
    'Leek Soup',
    '3',
    '$30.00',
    '$3.00',
    '$33.00',
  ]);

  await shop.setItems(sale.id, 'delivered');
  await shop.post('/orders/complete', { orderIds: [sale.id] });
  await shop.settings({ currency: 'JPY' });
  await page.reload();
  await expect(tile(page, 'Revenue Total')).toHaveText('¥0');
  await press(page, 'USD');
  await expect(tile(page, 'Revenue Total')).toHaveText('$88.00');
  await expect(rows(page, 'Top Selling Items').first()).toContainText('¥10');
});

test('an owner logs out a lost device, copies the support address and changes their password', async ({
  page,
  hub,
}) => {
  const lost = await (await signIn(hub.localUrl)).listen();
  await page.goto('/dashboard/devices');
  const devices = page.getByRole('list', { name: 'My Devices' }).getByRole('listitem');
  await expect(devices).toHaveText([/This Device/, /Remove/]);
  await expectAccessible(page);
  await devices.getByRole('button').click();
  await expect(page.getByRole('alertdialog')).toContainText('Are you sure! This device will be logged out!');
  await press(page, 'Remove');
  expect(await lost.closed).toBe(4401);
  await expect(devices).toHaveCount(1);

  await openFromUserMenu(page, 'Support');
  await expect(page.getByRole('link', { name: 'Open in mail app' })).toHaveAttribute(
    'href',
    `mailto:${OWNER.username}`,
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Copy/ }).click();

  await openFromUserMenu(page, 'Profile');
  await press(page, 'Change Password');
  const current = page.getByLabel('Current password');
  await current.press('Control+v');
  await expect(current).toHaveValue(OWNER.username);
  await page.getByLabel('New password', { exact: true }).fill('battery staple');
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toHaveText('The two new passwords are not the same.');
  await page.getByLabel('Repeat new password').fill('battery staple');
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toHaveText('Your current password is incorrect!');
  await expectAccessible(page);
  await current.fill(OWNER.password);
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  await signIn(hub.localUrl, { ...OWNER, password: 'battery staple' });
});
