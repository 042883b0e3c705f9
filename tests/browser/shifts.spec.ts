import { expect, expectAccessible, test } from './fixtures.ts';

test('a cashier sells, opens a shift, pays a supplier, counts blind and prints the Z, which the owner then reads', async ({
  till,
  page,
  owner,
}) => {
  const dialog = page.getByRole('dialog', { name: /shift|cash|^Z-/i });
  const button = (name: string | RegExp) => dialog.getByRole('button', { name, exact: true });
  async function choose(name: string) {
    await page.getByRole('button', { name: 'Account' }).click();
    await page.getByRole('menuitem', { name: 'Shift' }).click();
    await button(name).click();
  }
  const reminder = page.getByText('No shift is open');
  await expect(reminder).toBeHidden();
  await owner.post('/settings/house-rules', { shifts: 'drawer' });
  await expect(reminder).toBeVisible();
  await till.add('Leek Soup');
  await till.payCash();

  await page.getByRole('button', { name: 'Open shift' }).click();
  await expect(page.getByText('takes in 1 payment')).toBeVisible();
  await page.getByLabel('Opening float').fill('100');
  await page.keyboard.press('Enter');
  await expect(reminder).toBeHidden();

  await page.setViewportSize({ width: 390, height: 844 });
  await choose('Cash out');
  await page.getByLabel('Amount').fill('4,25');
  await button('Cash out').click();
  await expect(page.getByText('Give a reason.')).toBeVisible();
  await button('Supplier paid').click();
  await button('Cash out').click();
  await expect(page.getByText('$4.25 taken out.')).toBeVisible();

  await owner.send([(await owner.addItem({ title: 'Pie', price: 9 })).id]);
  await choose('Close shift');
  await expect(dialog).toContainText('1 order is unpaid');
  await expect(dialog).not.toContainText('102.25');
  await button('Count by notes and coins').click();
  await page.getByLabel('$50.00').fill('2');
  await page.getByLabel('$0.25').fill('7');
  await expectAccessible(page);
  await button('Close anyway, with $101.75').click();
  await expect(dialog).toContainText('$0.50 shortCounted $101.75, expected $102.25');

  for (const copies of [0, 1]) {
    const [paper] = await Promise.all([page.waitForEvent('popup'), button('Print').click()]);
    await expect(paper.getByText('Z-A-000001')).toBeVisible();
    await expect(paper.getByText('REPRINT')).toHaveCount(copies);
    await paper.close();
  }

  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto('/dashboard/home');
  await page.getByRole('link', { name: 'Shifts' }).click();
  await expect(page.getByRole('row', { name: /Till A/ })).toContainText('$0.50 short');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Z-A-000001' }).click();
  await expect(dialog).toContainText('Supplier paid');
});
