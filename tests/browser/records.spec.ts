import type { Json } from '../support/client.ts';
import { signIn } from '../support/owner.ts';
import { plugInPrinter } from '../support/printer.ts';
import { expect, expectAccessible, signInAs, test } from './fixtures.ts';

test('an owner adds a cook from a preset, promotes them, resets their password and deletes them', async ({
  page,
  hub,
  owner,
}) => {
  const cook = { username: 'cook@example.com', password: 'first password' };
  const dialog = page.getByRole('dialog');
  const card = page.getByRole('listitem').filter({ hasText: cook.username });
  const choose = async (action: string) => {
    await card.getByRole('button', { name: 'Actions for Test Cook' }).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  await page.goto('/dashboard/users');
  await expect(page.getByRole('listitem').filter({ hasText: 'Can do everything.' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Actions for/ })).toHaveCount(0);

  await page.getByRole('button', { name: 'New' }).click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toHaveText([
    'Please provide name!',
    'Please provide username!',
    'Please provide password!',
  ]);
  await expect(dialog.getByRole('checkbox')).toHaveCount(21);
  await dialog.getByLabel('Name', { exact: true }).fill('Test Cook');
  await dialog.getByLabel('Username').fill(cook.username);
  await dialog.getByLabel('Password', { exact: true }).fill(cook.password);
  await dialog.getByRole('button', { name: 'Manager' }).click();
  await dialog.getByRole('button', { name: 'Cook' }).click();
  await dialog.getByRole('checkbox', { name: 'View inventory' }).check();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(card).toContainText('Kitchen · View inventory');
  expect((await owner.get('/users'))[1]).toMatchObject({
    designation: 'Cook',
    scope: 'KITCHEN,VIEW_INVENTORY',
  });

  await choose('Edit User');
  await page.getByRole('dialog', { name: 'Update User' }).getByLabel('Designation').fill('Kitchen manager');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(card).toContainText('Can cancel orders');

  await choose('Reset Password');
  await page.getByLabel('New password').fill('second password');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toHaveCount(0);
  const session = await signIn(hub.localUrl, { ...cook, password: 'second password' });

  await choose('Delete User');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
  await expect(card).toHaveCount(0);
  expect((await session.try('GET', '/kitchen')).status).toBe(401);
});

test('customers are added, found, edited and deleted, and their spend follows the till', async ({
  page,
  context,
  hub,
  shop,
}) => {
  const name = '100% <script>"Zoë"';
  const dialog = page.getByRole('dialog');
  const cards = page.getByRole('list', { name: 'Customers' }).getByRole('listitem');
  for (let n = 0; n < 10; n++)
    await shop.post('/customers/add', { phone: `055500000${n}`, name: `Guest ${n}` });
  await page.goto('/dashboard/customers');

  await page.getByRole('button', { name: 'New' }).click();
  await dialog.getByLabel('Phone').fill('0555000003');
  await dialog.getByLabel('Name').fill(name);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toHaveText(
    'There is already a customer with the phone 0555000003.',
  );
  await dialog.getByLabel('Phone').fill('+44 20/7946 0000');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Showing 10 of 11')).toBeVisible();

  await shop.dish('Leek Soup', 6.5);
  await shop.pay([
    (await shop.order(['Leek Soup'], { customerType: 'CUSTOMER', customerId: '+442079460000' })).id,
  ]);
  await expect(cards.first()).toContainText(/Visits1Spend\$6\.50/);
  await page.getByRole('button', { name: `Edit ${name}` }).click();
  await expect(dialog.getByLabel('Phone')).not.toBeEditable();
  await dialog.getByLabel('Gender').selectOption('Female');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(cards.first()).toContainText('Female');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Next page' }).click();
  await page.getByRole('button', { name: 'Delete Guest 0' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Showing 10 of 10')).toBeVisible();

  await signInAs(context, hub, await shop.addStaff(['VIEW_CUSTOMERS']));
  await page.reload();
  await page.getByRole('searchbox').fill('%');
  await expect(cards.getByRole('heading')).toHaveText([name]);
  await expect(page.getByRole('button', { name: /^(New|Edit|Delete)/ })).toHaveCount(0);
});

test('invoices are paged, follow the till, and are found, viewed and printed either way', async ({
  page,
  context,
  hub,
  shop,
}) => {
  const rows = page.getByRole('table', { name: 'Invoices' }).locator('tbody tr');
  const soup = await shop.dish('Leek Soup', 6.5);
  const sell = async (): Promise<Json> => {
    const order = await shop.send([soup]);
    await shop.pay([order.orderId]);
    return order;
  };
  await shop.post('/orders/cancel', { orderIds: [(await sell()).orderId] });
  for (let sold = 1; sold < 25; sold++) await sell();
  await context.addInitScript('window.print = () => undefined');
  await signInAs(context, hub, await shop.addStaff(['INVOICES']));
  await page.goto('/dashboard/invoices');
  await expect(rows).toHaveCount(25);
  await expect(page.getByRole('button', { name: 'Next page' })).toHaveCount(0);

  await sell();
  await expect(rows.first()).toContainText('A-000026');
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(rows).toHaveText([/A-000001Credited/]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'View receipt A-000001' }).click();
  await expect(page.getByRole('region', { name: 'Receipt' })).toContainText('Leek Soup');
  await expect(page.getByRole('list', { name: 'Credit notes' })).toContainText(/CN-A-000001.*-\$6\.50/);
  await expectAccessible(page);
  const opening = page.waitForEvent('popup');
  await page.getByRole('button', { name: 'Print Receipt', exact: true }).click();
  const popUp = await opening;
  await expect(popUp.getByText('Leek Soup')).toBeVisible();
  await popUp.close();
  await page.getByRole('button', { name: 'Close' }).click();

  await page.getByRole('button', { name: 'Filter: Today' }).click();
  await page.getByLabel('Period').selectOption('Yesterday');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByText('No invoices in this period')).toBeVisible();
  await page.getByRole('searchbox').fill('a17');
  await expect(rows).toHaveText([/A-000017/]);

  const printer = await plugInPrinter(shop, { role: 'receipt' });
  try {
    await page.getByRole('button', { name: 'View receipt A-000017' }).click();
    await expect(page.getByRole('button', { name: 'Print in Browser' })).toBeVisible();
    await page.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('button', { name: 'Print receipt A-000017' }).click();
    await expect.poll(printer.texts).toEqual([expect.stringContaining('A-000017')]);
  } finally {
    await printer.switchOff();
  }
});
