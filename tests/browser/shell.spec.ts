import type { Page } from 'playwright/test';
import { expect, expectAccessible, signInAs, test } from './fixtures.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const sidebar = (page: Page) => page.getByRole('navigation', { name: 'Main' });
const search = (page: Page) => page.getByRole('dialog', { name: 'Search' });

test('an owner gets from the till to the kitchen by sidebar and search, and the sidebar stays as it was left', async ({
  page,
  shop,
}) => {
  await shop.order(['Leek Soup']);
  await page.goto('/dashboard');
  await expect(sidebar(page).getByRole('link')).toHaveText(
    'Dashboard POS Orders Kitchen Inventory Reservations Customers Invoices Enquiries Users Reports Settings'.split(
      ' ',
    ),
  );
  await expect(sidebar(page)).toContainText(/Offerings.*Back Office.*ADMIN/);
  await press(page, 'Collapse sidebar');
  await page.reload();
  await sidebar(page).getByRole('link', { name: 'POS' }).click();
  await expect(sidebar(page)).not.toContainText(/Offerings|Back Office|ADMIN/);
  await expect(page.getByRole('button', { name: /Leek Soup/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Table Orders' }).click();
  await expect(page).toHaveURL(/\/dashboard\/orders$/);
  await expect(page.getByText('Dine Out / Delivery')).toBeVisible();

  await page.keyboard.press('Control+k');
  await search(page).getByRole('textbox').pressSequentially('zzz');
  await expect(search(page)).toContainText('No result found!');
  await page.keyboard.press('Escape');
  await expect(search(page)).toBeHidden();

  await page.keyboard.press('Meta+k');
  await expect(search(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.type('IT');
  await expect(search(page).getByRole('menuitem')).toHaveText([
    'Kitchen',
    'Audit Log',
    'Menu Items',
    'Website',
  ]);
  const chosen = search(page).locator('[role=menuitem][data-focused]');
  await expect(chosen).toHaveText('Kitchen');
  await page.keyboard.press('ArrowDown');
  await expect(chosen).toHaveText('Audit Log');
  await expectAccessible(page);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/dashboard\/kitchen$/);
  await expect(page.getByRole('button', { name: /Start Making/ })).toBeVisible();
});

test('on a phone, a manager is offered only what their scopes open', async ({
  page,
  context,
  hub,
  owner,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await signInAs(context, hub, await owner.addStaff(['SETTINGS', 'REPORTS'], 'Floor manager'));
  await page.goto('/dashboard');
  await expect(page).toHaveURL(/\/dashboard\/profile$/);
  await expect(page.getByRole('main')).toContainText('Floor manager');
  await expect(sidebar(page)).toBeHidden();

  await press(page, 'Open menu');
  await expect(sidebar(page).getByRole('link')).toHaveText(['Reports', 'Settings']);
  await expectAccessible(page);
  await sidebar(page).getByRole('link', { name: 'Reports' }).click();
  await expect(sidebar(page)).toBeHidden();
  await expect(page.getByText('No sales in this period')).toBeVisible();

  await press(page, 'Search');
  await expect(search(page).getByRole('menuitem')).toHaveText(
    'Users,Reports,Audit Log,Store Settings,Print Settings,Store Tables,Menu Items,Tax Setup,Stations,Full Service,Website,Online Booking,Webhooks,Devices,Profile,Support'.split(
      ',',
    ),
  );
  await page.keyboard.press('Escape');
  await press(page, 'User menu');
  await expect(page.getByRole('menuitem')).toHaveText(['Profile', 'My Devices', 'Support', 'Logout']);

  await page.goto('/dashboard/kitchen');
  await expect(page).toHaveURL(/\/no-access$/);
});
