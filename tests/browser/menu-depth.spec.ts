import { expect, expectAccessible, test } from './fixtures.ts';

test('a cook counts a dish down by keyboard, and the till and the QR menu follow it to sold out', async ({
  page,
  context,
  shop,
  till,
}) => {
  await shop.post('/settings/house-rules', { soldOut: true });
  await shop.settings({ isQRMenuEnabled: true });
  const [kitchen, guest] = [await context.newPage(), await context.newPage()];
  await guest.goto(`/m/${(await shop.get('/settings/store-setting')).uniqueQRCode}`);
  await kitchen.goto('/kitchen/');
  await expect(kitchen.getByRole('button', { name: 'Sold out' })).toBeVisible();

  await kitchen.keyboard.press('o');
  await expect(kitchen.getByLabel('Find a dish')).toBeFocused();
  await kitchen.keyboard.type('leek');
  await expect(kitchen.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
  for (const key of ['ArrowDown', 'ArrowRight', '0', '2', 'Enter']) await kitchen.keyboard.press(key);
  await expect(kitchen.getByRole('dialog')).toContainText('2 left');
  await expectAccessible(kitchen);
  await kitchen.keyboard.press('Escape');

  await expect(till.tile('Leek Soup')).toContainText('2 left');
  await till.add('Leek Soup');
  await till.add('Leek Soup');
  const menuReads: string[] = [];
  page.on('request', (request) => request.url().endsWith('/pos/init') && menuReads.push(request.url()));
  await shop.order(['Leek Soup']);
  await expect(till.lines).toContainText('Only 1 left');
  await till.startPaying();
  await expect(page.getByText('Leek Soup: only 1 left, and this order has 2.')).toBeVisible();
  await shop.order(['Leek Soup']);
  await expect(till.lines).toContainText('Sold out');
  await expect(till.tile('Leek Soup').getByRole('button')).toBeDisabled();
  await expect(guest.getByRole('button', { name: /Leek Soup/ })).toContainText('Sold out');
  expect(menuReads).toEqual([]);

  await till.button('Sold out').click();
  await till.button('Back on sale: Leek Soup').click();
  await expect(till.button('Sold out: Leek Soup')).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await till.payCash()).toBe('3');
});

test("the sides, allergens and taxes set on a dish's page, and an open price, are sold alike in and out of reach", async ({
  page,
  context,
  hub,
  shop,
  till,
}) => {
  const taxId = await shop.addTax('State', 5, 'exclusive');
  await shop.addTax('City', 5, 'exclusive');
  const steak = await shop.dish('Steak', 20, {
    taxId,
    addons: { Chips: 0, Salad: 0, Pepper: 0, Garlic: 0, Chilli: 0 },
  });
  const addonIds = ['Pepper', 'Garlic', 'Chilli'].map((title) => shop.ids[title]);
  await shop.post(`/menu-items/addon-groups/${steak}/add`, { title: 'Sauces', max: 2, addonIds });
  await shop.dish('Catch', 0, { openPrice: true });

  const office = await context.newPage();
  await office.goto(`/dashboard/settings/menu-items/${steak}`);
  await office.getByLabel('Mustard').check();
  await office.getByRole('group', { name: 'Also charged' }).getByLabel('City').check();
  await office.getByRole('switch', { name: 'A different tax for takeaway' }).check();
  await office.getByRole('button', { name: 'Save' }).click();
  await expect(office.getByText('Menu item updated.')).toBeVisible();
  await office.getByRole('button', { name: 'Add Group' }).click();
  const group = office.getByRole('dialog');
  await group.getByLabel('Title').fill('Side');
  for (const side of ['Chips', 'Salad']) await group.getByLabel(side).check();
  await group.getByRole('button', { name: 'Save' }).click();
  await expect(office.getByRole('list', { name: 'Addon groups' })).toContainText('Side choose 1');
  await expectAccessible(office);

  await page.bringToFront();
  await page.reload();
  await till.add('Steak');
  const choices = till.dialog('Select Variant & Addons');
  await expect(choices).toContainText('Contains mustard');
  await expect(choices.getByRole('button', { name: 'Add' })).toBeDisabled();
  for (const sauce of ['Pepper', 'Garlic']) await choices.getByRole('checkbox', { name: sauce }).check();
  await expect(choices.getByRole('checkbox', { name: 'Chilli' })).toBeDisabled();
  for (const side of ['Chips', 'Salad']) await choices.getByRole('radio', { name: side }).check();
  await expectAccessible(page);
  await choices.getByRole('button', { name: 'Add' }).click();
  await expect(till.lines).toContainText('Salad, Pepper, Garlic');
  await till.serveAs('Dine-in');
  await expect(till.cart).toContainText('$22.00');
  await till.serveAs('Takeaway');
  await expect(till.cart).not.toContainText('$22.00');

  const ringCatch = async (price: string) => {
    await till.add('Catch');
    await till.dialog('Enter Price').getByLabel('Price (USD)').fill(price);
    await page.keyboard.press('Enter');
  };
  await ringCatch('12,5');
  await ringCatch('9');
  await till.payCash();

  await hub.stop();
  await till.add('Steak', ['Chips']);
  await ringCatch('7');
  expect(await till.payCash()).toBe('A1');
  await hub.start();
  const totals = async () => (await shop.get('/invoices')).map(({ total }: { total: number }) => total);
  await expect.poll(totals, { timeout: 20_000 }).toEqual([27, 41.5]);
  expect(await shop.get('/offline-sales/to-check')).toEqual([]);
});
