import { expect, expectAccessible, signInAs, test } from './fixtures.ts';

test('a bar stocks gin, pours it as it sells, and counts, wastes and reviews it', async ({ page, shop }) => {
  const { id: categoryId } = await shop.post('/settings/categories/add', { title: 'Alchohol' });
  await shop.dish('Gin', 5, { categoryId, variants: { Double: 9 } });
  await shop.dish('Soup');
  await page.goto('/dashboard/inventory');
  const gin = page.getByRole('table', { name: 'Stock' }).getByRole('row', { name: 'Gin' });
  const dialog = page.getByRole('dialog');
  const open = async (task: string) => {
    await page.getByRole('button', { name: 'Actions for Gin' }).click();
    await page.getByRole('menuitem', { name: task }).click();
  };
  const save = async (fields: Record<string, string>) => {
    for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toBeHidden();
  };

  const form = page.getByRole('region', { name: 'Add Inventory Item' });
  const add = form.getByRole('button', { name: 'Add Item' });
  await expect(form.getByLabel('Item').getByRole('option')).toHaveText(['Select Variant', 'Gin']);
  await add.click();
  await expect(form.getByRole('alert')).toHaveText('Please fill in all fields');
  await form.getByLabel('Item').selectOption('Gin');
  await form.getByLabel('Bottle size').selectOption('750 ml');
  await form.getByLabel('Quantity').fill('0');
  await add.click();
  await expect(form.getByRole('alert')).toHaveText('Invalid quantity or variant!');
  await form.getByLabel('Quantity').fill('2');
  await add.click();
  await expect(gin.getByRole('cell')).toHaveText(['Gin', '1.50', '1,500', '']);

  await page.getByRole('button', { name: 'Edit the pour of Gin (Double)' }).click();
  await save({ 'Pour (ml)': '60' });
  await shop.order([{ title: 'Gin', variant_id: shop.ids.Double, quantity: 2 }]);
  await expect(gin).toContainText('1,380');

  await open('Count');
  await save({ 'On the shelf': '1350' });
  await open('Record waste');
  await save({ Wasted: '750', 'What happened?': 'Dropped <b>a bottle</b>' });
  await open('Low-stock level');
  await save({ 'Mark as low at': '700' });
  await expect(gin.getByRole('cell')).toHaveText(['GinLow stock', '0.60', '600', '']);
  await expectAccessible(page);

  await open('History');
  await expect(dialog.getByRole('row')).toContainText([
    'When',
    /Dropped <b>a bottle<\/b>Test Kitchen-750 ml/,
    /Counted.*-30 ml/,
    /Token 12 × Gin \(Double\).*-120 ml/,
    /Added.*\+1,500 ml/,
  ]);
  await expectAccessible(page);
});

test('someone who may only view sees a failed read, tries again, and can change nothing', async ({
  page,
  context,
  hub,
  shop,
}) => {
  await shop.post('/alchoholinventory/addandupdate', { name: 'Rum', total_quantity_ml: 500 });
  await signInAs(context, hub, await shop.addStaff(['VIEW_INVENTORY']));
  await page.route('**/alchoholinventory', (route) =>
    route.fulfill({ status: 500, json: { message: 'No.' } }),
  );
  await page.goto('/dashboard/inventory');
  await expect(page.getByText('Error loading details! Please try later!')).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();

  await page.getByRole('button', { name: 'Actions for Rum' }).click();
  await expect(page.getByRole('menuitem')).toHaveText(['History']);
  await expect(page.getByText('Add Inventory Item')).toBeHidden();
});
