import { expect, expectAccessible, test } from './fixtures.ts';

test('two items paid in exact cash take four taps, and the next guest needs none to start', async ({
  till,
  shop,
}) => {
  await till.tile('Leek Soup').click();
  await till.tile('Rye Bread').click();
  await till.button('Pay & Send').click();
  await till.button('Collect $9.50 & Send').click();

  expect(await till.token()).toBe('1');
  expect(await shop.openOrders()).toMatchObject([
    { total: 9.5, payment_status: 'paid', delivery_type: 'takeaway' },
  ]);
  await till.tile('Rye Bread').click();
  await expect(till.sent).toBeHidden();
  await expect(till.lines).toHaveText([/Rye Bread/]);
});

test('cash shows the change, and too little is not taken', async ({ till, page }) => {
  await till.add('Leek Soup');
  await till.startPaying();
  await page.getByLabel('Cash received').fill('5');
  await expect(page.getByText('That is $1.50 short.')).toBeVisible();
  await expect(till.collectButton).toBeDisabled();

  await till.button('$20').click();
  await expect(page.getByText('Change $13.50')).toBeVisible();
  await till.collectButton.click();
  await expect(till.sent).toContainText('Change $13.50');
});

test('typing anywhere searches, and Enter adds the first match', async ({ till, page }) => {
  await page.keyboard.type('K SO');
  await expect(till.menu.getByRole('listitem')).toHaveText([/Leek Soup/]);
  await page.keyboard.press('Enter');
  await expect(till.lines).toHaveText([/Leek Soup/]);
  await page.keyboard.type('nothing like it');
  await expect(page.getByText('No items found')).toBeVisible();
});

test('a category is one tap away, and in the Filters dialog', async ({ till, shop }) => {
  const { id: categoryId } = await shop.post('/settings/categories/add', { title: 'Puddings' });
  await shop.dish('Trifle', 5, { categoryId });
  await till.button('Puddings').click();
  await expect(till.menu.getByRole('listitem')).toHaveText([/Trifle/]);
  await till.button('Filters').click();
  await till.dialog('Filters').getByRole('button', { name: 'All', exact: true }).click();
  await expect(till.tile('Leek Soup')).toBeVisible();
});

test('variant, add-ons and notes are priced and reach the kitchen', async ({ till, shop, page }) => {
  await shop.dish('Dal', 8, { variants: { Half: 8, Full: 11 }, addons: { Ghee: 1.5 } });
  await page.reload();

  await till.add('Dal', ['Full', 'Ghee']);
  await till.button('One more Dal').click();
  await till.button('Add notes to Dal').click();
  await till.dialog('Add Notes').getByLabel('Notes').fill('x'.repeat(101));
  await expect(page.getByText('Notes can be at most 100 characters.')).toBeVisible();
  await till.dialog('Add Notes').getByLabel('Notes').fill('No nuts');
  await till.button('Save').click();
  await expect(till.lines).toContainText(['$25.00']);
  await till.send();

  const item = { variant_title: 'Full', addons: [{ title: 'Ghee' }], quantity: 2, notes: 'No nuts' };
  expect(await shop.openOrders()).toMatchObject([{ total: 25, payment_status: 'pending', items: [item] }]);
});

test('a draft waits through a reload, and opening it loses nothing that was being rung', async ({
  till,
  page,
}) => {
  await till.button('Draft').click();
  await expect(page.getByText('Cart is empty!')).toBeVisible();
  await till.add('Leek Soup');
  await till.button('Draft').click();
  await till.dialog('Save Cart Items to Drafts').getByLabel('Reference').fill('Blue coat');
  await till.button('Save').click();
  await expect(till.lines).toHaveCount(0);

  await page.reload();
  await till.add('Rye Bread');
  await till.button('Drafts List').click();
  await till.button('Open Blue coat').click();
  await expect(till.lines).toHaveText([/Leek Soup/]);
  await till.button('Drafts List').click();
  await expect(till.dialog('Drafts').getByRole('listitem')).toHaveText([/Rye Bread/]);
});

test('a store that needs a customer at table adds one on the way, and the table remembers them', async ({
  till,
  shop,
  page,
}) => {
  await shop.settings({ serviceStyle: 'table', requireCustomer: true });
  await shop.table('R1', 'Roof');
  await expect(till.button('Dine-in')).toHaveAttribute('aria-pressed', 'true');
  await till.chooseTable('R1');
  await till.add('Leek Soup');
  await till.button('Send to Kitchen').click();

  const dialog = till.dialog('Search Customer');
  await expect(dialog).toContainText('Please select a customer to send order!');
  await till.button('Search').click();
  await expect(dialog).toContainText('Please provide phone number to search!');
  await dialog.getByLabel('Phone').fill('555');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Phone number must be exactly 10 digits.');
  await dialog.getByLabel('Phone').fill('(555) 010-7788');
  await page.keyboard.press('Enter');
  await dialog.getByLabel('Name').fill('आशा');
  await till.button('Add Customer').click();
  await till.dialog('Send order to Kitchen').getByRole('button', { name: 'Send to Kitchen' }).click();
  await expect(till.button('Customer: Walk-in')).toBeVisible();

  await till.showTables();
  await expect(till.table('R1')).toContainText(/Occupied.*\$6\.50 open.*आशा/);
  await till.table('R1').click();
  await expect(till.button('Customer: आशा')).toBeVisible();

  await till.add('Rye Bread');
  await till.showTables();
  await till.button('Clear table and cart').click();
  await expect(till.lines).toHaveCount(0);
  await expect(till.button('Customer: Walk-in')).toBeVisible();
});

test('the area is remembered, and narrows the tables', async ({ till, shop, page }) => {
  await shop.table('R1', 'Roof');
  await shop.table('C1', 'Cellar');
  await till.serveAs('Dine-in');
  await till.cart.getByLabel('Area').selectOption('Cellar');
  await page.reload();
  await till.showTables();
  await expect(till.table('C1')).toContainText('Free');
  await expect(till.table('R1')).toBeHidden();
});

test('a delivery needs its address, and carries the name to call', async ({ till, shop, page }) => {
  await till.add('Leek Soup');
  await till.serveAs('Delivery');
  await till.startPaying();
  await expect(page.getByText('Please provide the delivery address!')).toBeVisible();
  await page.getByLabel('Name to call').fill('Omar');
  await page.getByLabel('Delivery address').fill('12 Long Road');
  await till.payCash();
  expect(await shop.openOrders()).toMatchObject([
    { delivery_type: 'delivery', call_name: 'Omar', delivery_address: '12 Long Road' },
  ]);
});

test('a Ready token is collected with one tap', async ({ till, shop }) => {
  await till.add('Leek Soup');
  const token = await till.payCash();
  await shop.finish((await shop.openOrders())[0]);
  await till.collect(token);
  await expect(till.readyToken(token)).toBeHidden();
  expect(await shop.openOrders()).toEqual([]);
});

test('with printing on and no receipt printer, a sale opens its receipt, and Print Token the token', async ({
  till,
  shop,
  page,
}) => {
  await shop.post('/settings/print-setting', { pageFormat: 80, isEnablePrint: true });
  await page.reload();
  await till.add('Leek Soup');
  const [receipt] = await Promise.all([page.waitForEvent('popup'), till.payCash()]);
  const [order] = await shop.openOrders();
  await receipt.waitForURL(`**/print-receipt?invoice=${order.invoice_id}`, { waitUntil: 'commit' });
  const [token] = await Promise.all([page.waitForEvent('popup'), till.button('Print Token').click()]);
  await token.waitForURL(`**/print-token?order=${order.id}`, { waitUntil: 'commit' });
});

test('on a phone the total and the main button stay in view, with the cart a tap away', async ({
  till,
  shop,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await till.add('Leek Soup');
  await expect(till.button('Pay & Send')).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'View cart · 1 item $6.50' }).click();
  await till.button('One more Leek Soup').click();
  await expectAccessible(page);
  await till.payCash();
  await expect(till.tile('Rye Bread')).toBeVisible();
  expect(await shop.openOrders()).toMatchObject([{ total: 13 }]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the till, its tables and its payment are accessible in the ${colorScheme} theme`, async ({
    till,
    shop,
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await shop.order(['Rye Bread'], { deliveryType: 'dinein', tableId: await shop.table('R1', 'Roof') });
    await till.add('Leek Soup');
    await till.note('Leek Soup', 'No salt');
    await expectAccessible(page);
    await till.showTables();
    await expectAccessible(page);
    await till.table('R1').click();
    await till.startPaying();
    await expectAccessible(page);
    await till.collectButton.click();
    await expect(till.sent).toBeVisible();
    await expectAccessible(page);
  });
}

test('logging out leads to the login page', async ({ till, page }) => {
  await till.button('Account').click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(page).toHaveURL(/\/login/);
});

test('a long menu can be scrolled to its end, and searched', async ({ till, shop, page }) => {
  const titles = Array.from({ length: 160 }, (_, index) => `Special ${String(index).padStart(3, '0')}`);
  await Promise.all(titles.map((title) => shop.dish(title, 1)));
  const { menuItems } = await shop.get('/pos/init');
  await page.reload();
  const tiles = till.menu.getByRole('listitem');
  await tiles.nth(149).scrollIntoViewIfNeeded();
  await expect(tiles).toHaveCount(menuItems.length);
  await page.keyboard.type('special 159\n');
  await expect(till.lines).toHaveText([/Special 159/]);
});

test('the customer display is told of ringing, paying and the sale, which stands until the next cart', async ({
  till,
  page,
}) => {
  const told = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => told.push(JSON.parse(String(payload)).cart)),
  );
  await till.open();
  await till.add('Leek Soup');
  await expect.poll(() => told.at(-1)).toMatchObject({ stage: 'ringing', total: 6.5 });
  await till.startPaying();
  await till.button('$10').click();
  await expect.poll(() => told.at(-1)).toMatchObject({ stage: 'paying', tendered: 10, change: 3.5 });
  await till.collectButton.click();
  await till.sent.getByRole('button', { name: 'Close' }).click();
  await till.add('Rye Bread');
  await expect
    .poll(() => told.slice(-2))
    .toMatchObject([
      { stage: 'sold', tokenLabel: '1', payment: { tendered: 10, change: 3.5 } },
      { stage: 'ringing', total: 3 },
    ]);
});
