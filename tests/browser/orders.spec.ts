import { expect, expectAccessible, signInAs, test } from './fixtures.ts';
import { loseReplies } from './page-probes.ts';

test('a table orders two rounds, then pays for both at once and is free again', async ({
  till,
  shop,
  page,
}) => {
  await shop.table('R1', 'Roof');
  for (const dish of ['Leek Soup', 'Rye Bread']) {
    await till.chooseTable('R1');
    await till.add(dish);
    await till.send();
  }
  await till.goToOrders();
  await expect(till.card('Table R1')).toContainText(/Token 1.*Leek Soup.*Token 2.*Rye Bread.*\$9\.50/);
  await expectAccessible(page);

  await till.card('Table R1').getByRole('button', { name: 'Pay & Complete' }).click();
  await expect(page.getByText('All items must be delivered before completing the order')).toBeVisible();
  await expect(till.button('Pay $9.50 & Complete')).toBeDisabled();
  await expectAccessible(page);
  await till.button('Mark all delivered').click();
  await till.button('$20').click();
  await till.button('Pay $9.50 & Complete').click();
  await expect(till.dialog('Payment received')).toContainText('Change $10.50');
  await till.button('Done').click();
  await expect(page.getByText('No Orders Pending!')).toBeVisible();

  await till.goToTill();
  await till.showTables();
  await expect(till.table('R1')).toContainText('Free');
});

test('a table with one paid round is charged only for the other', async ({ till, shop }) => {
  await shop.table('R1', 'Roof');
  await till.chooseTable('R1');
  await till.add('Leek Soup');
  await till.payCash();
  await shop.order(['Rye Bread'], { deliveryType: 'dinein', tableId: shop.ids.R1 });
  await till.goToOrders();
  await expect(till.card('Table R1')).toContainText('To pay $3.00');
  await till.payAndComplete('Table R1');
  expect(await shop.openOrders()).toEqual([]);
});

test('a table that paid up front is completed once its food is delivered', async ({ till, shop, page }) => {
  await shop.table('R1', 'Roof');
  await till.chooseTable('R1');
  await till.add('Leek Soup');
  await till.payCash();
  await till.goToOrders();
  await till.cardAction('Table R1', 'Complete');
  await till.button('Mark all delivered').click();
  await till.dialog('Complete Order').getByRole('button', { name: 'Complete' }).click();
  await expect(page.getByText('No Orders Pending!')).toBeVisible();
});

test('a takeaway pays while it waits, and closes when it is collected', async ({ till, shop, page }) => {
  await till.goToOrders();
  await shop.order(['Leek Soup']);
  await expect(till.card('Token 1')).toContainText('Dine Out / Delivery');
  await till.button('Take Payment').click();
  await till.button('Card').click();
  await till.button('Collect $6.50').click();
  await till.button('Done').click();
  expect(await shop.openOrders()).toMatchObject([{ payment_status: 'paid', items: [{ status: 'created' }] }]);

  await till.button('Leek Soup: Waiting').click();
  await page.getByRole('menuitem', { name: 'Complete' }).click();
  await till.button('Collected').click();
  await expect(page.getByText('No Orders Pending!')).toBeVisible();
});

test('a payment dialog closes when another till has taken the money', async ({ till, shop }) => {
  const order = await shop.order(['Leek Soup']);
  await till.goToOrders();
  await till.button('Take Payment').click();
  await expect(till.dialog('Take Payment')).toBeVisible();
  await shop.pay([order.id]);
  await expect(till.dialog('Take Payment')).toBeHidden();
  await expect(till.card('Token 1')).toContainText('Nothing to pay');
});

test('a payment whose reply is lost is taken once, and still shows its change after a reload', async ({
  till,
  shop,
  page,
}) => {
  await shop.order(['Leek Soup']);
  await till.goToOrders();
  await till.button('Take Payment').click();
  await till.button('$20').click();
  await loseReplies(page, '**/orders/pay');
  await till.button('Collect $6.50').click();
  await expect(page.getByText('Nothing to pay')).toBeAttached();
  await expect(till.dialog('Take Payment')).toContainText('The hub has not answered');

  await page.unrouteAll({ behavior: 'wait' });
  await expect(till.dialog('Payment received')).toContainText('Change $13.50');
  await till.button('Done').click();

  await shop.order(['Rye Bread']);
  await till.button('Take Payment').click();
  await till.button('$20').click();
  await loseReplies(page, '**/orders/pay');
  await till.button('Collect $3.00').click();
  await expect(till.dialog('Take Payment')).toContainText('The hub has not answered');
  await page.goto('about:blank');
  await page.unrouteAll({ behavior: 'wait' });
  await page.goto('/pos/orders');
  await expect(till.dialog('Payment received')).toContainText('Change $17.00');
  expect(await shop.get('/invoices?type=today')).toHaveLength(2);
});

test("a manager cancels an item, then the order, and a stranger's stays", async ({ till, shop, page }) => {
  await shop.order(['Leek Soup', 'Rye Bread']);
  await shop.order(['Leek Soup']);
  await till.goToOrders();
  await till.button('Rye Bread: Waiting').click();
  await page.getByRole('menuitem', { name: 'Cancel' }).click();
  await till.button('Cancel Item').click();
  await expect(till.card('Token 1')).toContainText(/Cancelled.*To pay \$6\.50/);

  await till.cardAction('Token 1', 'Cancel');
  await expect(page.getByRole('alertdialog')).toContainText('Cancel Token 1? This cannot be undone.');
  await till.button('Cancel Order').click();
  await expect(till.card('Token 1')).toBeHidden();
  expect(await shop.openOrders()).toMatchObject([{ token_no: 2 }]);
});

test('a waiter with Orders alone gets no till and no Cancel', async ({ shop, page, context, hub }) => {
  await shop.order(['Leek Soup']);
  await signInAs(context, hub, await shop.addStaff(['ORDERS'], 'Waiter'));
  await page.goto('/pos/');
  await page.getByRole('button', { name: 'Actions for Token 1' }).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Pay & Complete', 'Take Payment']);
  await expect(page.getByText('Point of Sale')).toHaveCount(0);
});

test('a user who may only watch the board is sent there', async ({ shop, page, context, hub }) => {
  await signInAs(context, hub, await shop.addStaff(['ORDER_STATUS_DISPLAY']));
  await page.goto('/pos/orders');
  await expect(page).toHaveURL(/\/board\/$/);
});

test('Refresh reads the orders again', async ({ till, shop, page }) => {
  await shop.order(['Leek Soup']);
  await till.goToOrders();
  await till.button('Refresh').click();
  await expect(page.getByText('Orders Loaded!')).toBeVisible();
  await expect(till.card('Token 1')).toBeVisible();
});
