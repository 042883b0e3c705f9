import type { Page } from 'playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';

const MENU = '/dashboard/settings/menu-items';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const dialog = (page: Page) => page.getByRole('dialog').or(page.getByRole('alertdialog'));
const titles = (page: Page) => page.getByRole('list', { name: 'Menu Items' }).getByRole('heading');

async function submit(page: Page, fields: Record<string, string>, name = 'Save') {
  for (const [label, value] of Object.entries(fields))
    await dialog(page).getByRole('textbox', { name: label, exact: true }).fill(value);
  await dialog(page).getByRole('button', { name, exact: true }).click();
}

async function finish(page: Page, fields: Record<string, string> = {}, name?: string) {
  await submit(page, fields, name);
  await expect(dialog(page)).toBeHidden();
}

test('an owner sorts a long menu into categories, finds dishes in it and puts them in order', async ({
  page,
  shop,
}) => {
  await page.goto(MENU);
  await expect(page.getByText('Your menu is empty')).toBeVisible();
  await page.getByRole('link', { name: 'Categories' }).click();
  await expect(page.getByText('No categories yet')).toBeVisible();
  await button(page, 'New').click();
  await submit(page, {});
  await expect(dialog(page).getByRole('alert')).toHaveText('Please provide Category Title!');
  await finish(page, { Title: 'Soup' });
  await button(page, 'New').click();
  await finish(page, { Title: 'Breads' });
  await button(page, 'Edit Soup').click();
  await submit(page, { Title: ' ' });
  await expect(dialog(page).getByRole('alert')).toHaveText('Please provide title!');
  await finish(page, { Title: 'Soups' });
  await button(page, 'Reorder categories').click();
  await button(page, 'Move Breads up').click();
  await finish(page);
  await expect(page.getByRole('row')).toHaveText(['#TitleActions', '1Breads', '2Soups']);
  await expectAccessible(page);

  const [, soups] = await shop.get('/settings/categories');
  await shop.dish('Leek Soup', 6.5, { categoryId: soups.id, variants: { Cup: 4, Bowl: 6.5 } });
  await Promise.all(Array.from({ length: 47 }, (_, number) => shop.dish(`Special ${number}`)));
  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByText('Menu Items').click();
  await expect(page.getByText('48 items')).toBeVisible();
  await button(page, 'New').click();
  await submit(page, { 'Price (USD)': '-1' });
  await expect(dialog(page).getByRole('alert')).toHaveText([
    'Please enter title!',
    'Please provide valid price!',
  ]);
  await expectAccessible(page);
  await dialog(page).getByLabel('Category').selectOption('Soups');
  await finish(page, { Title: 'Pea Soup', 'Price (USD)': '5,50' });
  await expect(page.getByText('Page 2 of 2')).toBeVisible();
  await expect(titles(page)).toHaveText(['Pea Soup']);

  await page.getByLabel('Filter by category').selectOption('Soups');
  await button(page, 'Reorder menu items').click();
  await button(page, 'Move Pea Soup up').click();
  await finish(page);
  await expect(page.getByRole('list', { name: 'Menu Items' }).getByRole('listitem')).toHaveText([
    'Pea SoupSoups$5.50',
    'Leek SoupSoups$6.502 variants',
  ]);
  await expectAccessible(page);

  await page.getByLabel('Search menu items').fill('LEEK');
  await expect(titles(page)).toHaveText(['Leek Soup']);
  await page.getByRole('link', { name: 'Edit Leek Soup' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Leek Soup');
  await page.goBack();
  await expect(page.getByLabel('Search menu items')).toHaveValue('LEEK');
  await button(page, 'Delete Leek Soup').click();
  await expect(dialog(page)).toContainText('Are you sure! This process is irreversible!');
  await finish(page, {}, 'Delete');
  await expect(page.getByText('No result found!')).toBeVisible();

  await page.getByRole('link', { name: 'Categories' }).click();
  await button(page, 'Delete Soups').click();
  await finish(page, {}, 'Delete');
  await expect(page.getByRole('row')).toHaveText(['#TitleActions', '1Breads']);
  expect((await shop.get('/menu-items'))[0]).toMatchObject({ title: 'Pea Soup', category_id: null });
});

test("what is typed about a dish outlives new variants, a colleague's edit and a failed save", async ({
  page,
  shop,
}) => {
  await shop.settings({ currency: 'KWD' });
  const id = await shop.dish('Karak', 0.75, { addons: { Saffron: 0.25 } });
  const details = page.locator('form', { has: page.getByRole('region', { name: 'Details' }) });
  const rows = (name: string) => page.getByRole('list', { name }).getByRole('listitem');
  await page.goto(`${MENU}/${id}`);
  await expect(details.getByLabel('Price (KWD)', { exact: true })).toHaveValue('0.750');
  await details.getByLabel('Title').fill('Karak Tea');
  await details.getByLabel('Net Price').fill('0.1255');
  await details.getByRole('switch', { name: 'Needs no preparation' }).check();

  await button(page, 'Add Variant').click();
  await submit(page, { 'Price (KWD)': '-1' });
  await expect(dialog(page).getByRole('alert')).toHaveText([
    'Please provide variant title!',
    'Please provide valid variant price!',
  ]);
  await finish(page, { Title: 'Pot', 'Price (KWD)': '1.255' });
  await button(page, 'Add Variant').click();
  await finish(page, { Title: 'Taster' });
  await button(page, 'Reorder variants').click();
  await button(page, 'Move Taster up').click();
  await finish(page);
  await expect(rows('Variants')).toHaveText([/^Taster.*0\.000$/, /^Pot.*1\.255$/]);
  await button(page, 'Delete Taster').click();
  await finish(page, {}, 'Delete');
  await expect(rows('Variants')).toHaveText([/^Pot/]);

  await button(page, 'Edit Saffron').click();
  await submit(page, { Title: '', 'Price (KWD)': 'a lot' });
  await expect(dialog(page).getByRole('alert')).toHaveText([
    'Please provide addon title!',
    'Please provide valid addon price!',
  ]);
  await finish(page, { Title: 'Cardamom', 'Price (KWD)': '0.1' });
  await expect(rows('Addons')).toHaveText([/^Cardamom\+.*0\.100$/]);
  await expectAccessible(page);
  await button(page, 'Addons 1').click();
  await expect(rows('Addons')).toBeHidden();

  await shop.post(`/menu-items/update/${id}`, { title: 'Karak', price: 0.8 });
  await expect(details.getByLabel('Price (KWD)', { exact: true })).toHaveValue('0.800');
  await button(page, 'Save').click();
  await expect(details.getByRole('alert')).toHaveText('The price 0.1255 has too many decimals: KWD has 3.');
  await details.getByLabel('Net Price').fill('0.125');
  await page.route('**/menu-items/update/*', (route) => route.abort(), { times: 1 });
  await button(page, 'Save').click();
  await expect(details.getByRole('alert')).toContainText("Can't reach the hub");
  await expect(details.getByText('You have unsaved changes.')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Karak Tea');
  await expect(details.getByText('You have unsaved changes.')).toBeHidden();
  expect(await shop.get(`/menu-items/${id}`)).toMatchObject({
    price: 0.8,
    net_price: 0.125,
    no_preparation: true,
  });

  await shop.delete(`/menu-items/delete/${id}`);
  await expect(page.getByRole('heading', { name: 'This item is not on the menu' })).toBeVisible();
  await page.getByRole('link', { name: 'Back to Menu Items' }).click();
  await expect(page.getByText('Your menu is empty')).toBeVisible();
});
