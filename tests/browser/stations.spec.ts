import { plugInPrinter } from '../support/printer.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('an owner sends drinks to the bar and gives it a printer, which then prints only those', async ({
  page,
  shop,
}) => {
  const { id: categoryId } = await shop.post('/settings/categories/add', { title: 'Drinks' });
  const { id: mojito } = await shop.addItem({ title: 'Mojito', price: 9, categoryId });
  const { id: soup } = await shop.addItem({ title: 'Leek Soup', price: 6 });
  const printer = await plugInPrinter(shop, { title: 'Taps', role: 'kitchen' });
  const pass = await plugInPrinter(shop, { title: 'Pass', role: 'kitchen' });
  try {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto('/dashboard/settings/stations');
    for (const title of ['Bar', 'Stove']) {
      await page.getByRole('button', { name: 'New' }).click();
      await page.getByRole('textbox', { name: 'Name' }).fill(title);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('heading', { name: title, exact: true })).toBeVisible();
    }
    await expect(page.getByText('2 items with no station')).toBeVisible();
    await page.getByLabel('Station for Drinks').selectOption('Bar');
    await page.getByRole('button', { name: 'No category' }).press('Enter');
    await page.getByLabel('Station for Leek Soup').selectOption('Stove');
    await expect(page.getByText('Every item has a station')).toBeVisible();
    const [bar] = await shop.get('/kitchen/stations');
    await expect(page.getByRole('link', { name: `/kitchen/?station=${bar.id}` })).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Printers' }).click();
    await page.getByRole('button', { name: 'Edit Taps' }).click();
    await page.getByRole('switch', { name: 'Bar' }).check();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Prints for Bar')).toBeVisible();

    await shop.send([soup, mojito]);
    await expect.poll(printer.texts).toEqual([expect.stringMatching(/^BAR\n[^]*-\n1 x Mojito\n-/)]);
  } finally {
    await Promise.all([printer.switchOff(), pass.switchOff()]);
  }
});
