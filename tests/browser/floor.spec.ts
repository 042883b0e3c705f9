import type { Locator } from 'playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';

async function centreOf(element: Locator) {
  const box = await element.boundingBox();
  if (!box) throw new Error('It is not on the screen.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test('the owner arranges a floor plan, on which a waiter seats, moves and merges parties', async ({
  page,
  shop,
  till,
}) => {
  for (const title of ['G1', 'G2', 'G3', 'G4']) await shop.table(title, 'Garden');
  await shop.post('/settings/house-rules', { moves: true });
  const atTable = (title: string) => ({ deliveryType: 'dinein', tableId: shop.ids[title] });
  const party = await shop.order([{ title: 'Leek Soup', quantity: 3 }], atTable('G1'));

  await page.goto('/dashboard/settings/tables');
  await till.button('Floor plan: Garden').click();
  const onPlan = (title: string) => page.getByRole('button', { name: new RegExp(`^${title}, column`) });
  for (const title of ['G1', 'G2', 'G3']) await till.button(`Place ${title}`).click();
  const [first, second] = [await centreOf(onPlan('G1')), await centreOf(onPlan('G2'))];
  const cell = (second.x - first.x) / 3;
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await page.mouse.move(first.x + cell, first.y + 4 * cell, { steps: 4 });
  await page.mouse.up();
  await page.getByLabel('Shape').selectOption('Round');
  await onPlan('G3').click();
  const third = await centreOf(onPlan('G3'));
  await page.mouse.click(third.x + 6 * cell, third.y + 3 * cell);
  await page.getByLabel('Width').selectOption('4');
  await onPlan('G2').press('ArrowDown');
  await expectAccessible(page);
  await till.button('Save').click();
  await expect(till.dialog('Floor plan: Garden')).toBeHidden();
  expect((await shop.get('/floor')).tables).toMatchObject([
    { spot: { x: 1, y: 4, shape: 'round' } },
    { spot: { x: 3, y: 1 } },
    { spot: { x: 12, y: 3, width: 4 } },
    { table_title: 'G4' },
  ]);

  await till.open();
  await till.showTables();
  await expect(till.table('G1')).toContainText(/Occupied.*min.*\$19\.50/);
  expect((await centreOf(till.table('G1'))).y).toBeGreaterThan((await centreOf(till.table('G2'))).y);
  await expect(till.table('G4')).toBeVisible();
  await expectAccessible(page);
  await till.table('G1').click();
  await till.add('Rye Bread');
  const [from, to] = [{ tableId: shop.ids.G1 }, { tableId: shop.ids.G2 }];
  await shop.post('/floor/move-party', { from, to, orderIds: [party.id] });
  await expect(till.cart).toContainText('Table G2');
  await till.send();

  await till.goToOrders();
  await page.setViewportSize({ width: 390, height: 844 });
  await till.cardAction('Table G2', 'Move items');
  await till.button('Move one more: Leek Soup').click();
  await expectAccessible(page);
  await till.button('Choose where').click();
  await page.getByRole('button', { name: /^G3 Free/ }).click();
  await till.button('Move to Table G3').click();
  await expect(till.card('Table G3')).toContainText('To pay $6.50');

  await till.cardAction('Table G3', 'Move or merge');
  await page.getByRole('button', { name: /^G2 Occupied/ }).click();
  await expect(page.getByText('Table G2 is occupied. Table G3 will join it')).toBeVisible();
  await expectAccessible(page);
  await till.button('Merge with Table G2').click();
  await expect(page.getByRole('article')).toHaveText([/Table G2.*To pay \$22\.50/]);
});

test('a bar tab needs no customer, and takes the same again, with the hub or without', async ({
  page,
  hub,
  shop,
  till,
}) => {
  await shop.settings({ requireCustomer: true });
  await shop.dish('Catch', 0, { openPrice: true, addons: { Lemon: 0.5 } });
  await shop.post('/settings/house-rules', { tabs: true });
  const tabs = till.dialog('Bar tabs');
  const chooseTab = async () => {
    await till.button('Bar tabs').click();
    await tabs.getByRole('button', { name: /^Ana/ }).click();
  };

  await till.button('Bar tabs').click();
  await tabs.getByLabel('Name for a new tab').fill('Ana');
  await page.keyboard.press('Enter');
  await till.add('Leek Soup');
  await till.add('Rye Bread');
  await till.add('Catch');
  await page.getByLabel('Price (USD)').fill('12');
  await page.getByRole('dialog').getByText('Lemon').click();
  await page.getByRole('button', { name: /^Add/ }).last().click();
  await till.send();

  await shop.post(`/menu-items/${shop.ids['Leek Soup']}/sold-out`, { soldOut: true });
  await shop.post(`/menu-items/update/${shop.ids['Rye Bread']}`, { title: 'Rye Bread', price: 4 });
  await expect(till.tile('Rye Bread')).toContainText('$4.00');
  await chooseTab();
  await till.button('Same again').click();
  await expect(page.getByText('No longer available: Leek Soup.')).toBeVisible();
  await expect(till.lines).toHaveText([/Rye Bread.*\$4\.00/, /Catch.*Lemon.*\$12\.50/]);
  await expectAccessible(page);

  await hub.stop();
  expect(await till.send()).toBe('A1');
  await hub.start();
  await expect.poll(async () => (await shop.openOrders()).length, { timeout: 20_000 }).toBe(2);
  await till.goToOrders();
  await expect(page.getByRole('article')).toHaveText([/Tab Ana.*To pay \$38\.50/]);
  await till.payAndComplete('Tab Ana');
  expect(await shop.openOrders()).toEqual([]);
});
