import type { Page } from 'playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import type { Shop } from './shop.ts';

const ticket = (page: Page, name: number | string) =>
  page.getByRole('article', { name: `Token ${name}`, exact: true });
const button = (within, name: string) => within.getByRole('button', { name, exact: true });
const tokens = (page: Page) => page.getByRole('article').getByRole('heading');

test.use({ viewport: { width: 1920, height: 1080 } });

async function addStations(shop: Shop) {
  for (const [title, dish] of Object.entries({ Grill: 'Steak', Bar: 'Mojito' })) {
    const { id } = await shop.post('/settings/stations/add', { title });
    await shop.post(`/menu-items/${await shop.dish(dish)}/station`, { stationId: id });
  }
}

test('the grill sees its own dishes and each course as it is fired, and the expo calls the order', async ({
  page,
  shop,
}) => {
  await addStations(shop);
  await shop.post('/settings/house-rules', { kitchenTools: true, expo: true });
  await shop.post(`/menu-items/update/${await shop.dish('Satay')}`, {
    title: 'Satay',
    price: 5,
    allergens: ['peanuts'],
  });
  const order = await shop.order(
    [
      'Mojito',
      { title: 'Satay', seat: 2, course: 1 },
      { title: 'Steak', quantity: 3, course: 2, held: true },
    ],
    { deliveryType: 'dinein', tableId: await shop.table('R9', 'Roof'), guests: 6 },
  );
  await page.goto('/kitchen/?station=grill');
  await expect(button(page, 'Station: Grill')).toBeVisible();
  await expect(ticket(page, 1)).toContainText('6 guests');
  await expect(ticket(page, 1).getByRole('listitem')).toHaveText([
    /Satay.*Course 1 · Seat 2.*Contains Peanuts/,
  ]);
  await expect(ticket(page, '1, Held')).toContainText('Steak');
  await expect(ticket(page, '1, Held').locator('button, [role=timer]')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'All day' })).toContainText(/1 Satay\s*Held3 Steak/);
  await expectAccessible(page);

  await button(ticket(page, 1), 'Bump').click();
  await shop.post('/orders/fire', { orderIds: [order.id] });
  await expect(page.getByRole('article').getByRole('listitem')).toHaveText([/Steak/]);
  await expect(ticket(page, '1, Fired').getByRole('timer')).toContainText('New');
  await button(page, 'Bump').click();
  await expect(page.getByText('No Orders Pending!')).toBeVisible();

  await page.goto('/pos/orders');
  await page.getByRole('button', { name: /Token 1/ }).click();
  await page.getByRole('menuitem', { name: 'Rush' }).click();
  await expect(page.getByText('Token 1 is a rush.')).toBeVisible();

  await page.goto('/kitchen/');
  await button(page, 'Station: Grill').click();
  await page.getByRole('button', { name: 'Expo' }).click();
  await expect(ticket(page, 1)).toContainText('Bar 0/1Any station 1/1');
  await expect(ticket(page, '1, Fired')).toContainText('Grill 1/1');
  await expect(button(ticket(page, 1), 'End rush')).toBeVisible();
  await expect(button(page, 'Call')).toBeDisabled();
  await button(ticket(page, 1), 'Bump').click();
  await expect(ticket(page, 1)).toBeHidden();
  await expect(page.getByRole('button', { name: 'Collected' })).toBeHidden();
  await button(page, 'Call').click();
  await expect(button(page, '1 R9 Collected')).toBeVisible();
});

test('a TV with no touch and no extra buttons is worked wholly by keyboard', async ({ page, shop, hub }) => {
  await addStations(shop);
  await shop.post('/settings/house-rules', { expo: true });
  for (let order = 0; order < 24; order++) await shop.order([order === 2 ? 'Mojito' : 'Steak']);
  const selected = page.locator('[aria-current=true]').getByRole('heading');
  const press = (key: string) => page.keyboard.press(key);
  /** A key that finishes something is ignored for a moment after the last one. */
  const pressAfterPause = (key: string) => page.clock.fastForward(700).then(() => press(key));
  await page.clock.install();
  await page.goto('/kitchen/');
  await expect(button(page, 'Station: Expo')).toBeVisible();
  await expect(page.getByRole('button', { name: /Bump|Rush|Recall/ })).toHaveCount(0);

  await press('Enter');
  await expect(selected).toHaveText('1');
  await expect(page.getByRole('region', { name: 'Keys' })).toContainText('Recall');
  await press('PageDown');
  await expect(ticket(page, 1)).toBeHidden();
  await press('PageUp');
  await press('4');
  await press('u');
  await expect(tokens(page).first()).toHaveText('4');
  await expect(ticket(page, 4)).toContainText('Rush');
  await press('s');
  await expect(button(ticket(page, 4), 'Complete')).toBeVisible();
  await expectAccessible(page);

  await press('b');
  await expect(ticket(page, 4)).toContainText('Grill 1/1');
  await pressAfterPause('c');
  await expect(button(page, '4 Takeaway Collected')).toBeVisible();
  await pressAfterPause('d');
  await expect(button(page, '4 Takeaway Collected')).toBeHidden();

  await press('t');
  await press('2');
  await expect(button(page, 'Station: Grill')).toBeVisible();
  await expect(ticket(page, 3)).toBeHidden();
  await hub.stop();
  await press('ArrowRight');
  await pressAfterPause('Enter');
  await press('Enter');
  await expect(selected).toHaveText('2');
  await expect(page.getByText('1 tap waiting')).toBeVisible();
  await hub.start();
  await expect(ticket(page, 1)).toBeHidden({ timeout: 15_000 });

  await press('r');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Token' })).toHaveText([
    /^Token 1 /,
    /^Token 4 /,
  ]);
  await press('1');
  await expect(button(ticket(page, 1), 'Complete')).toBeVisible();
  await expect(button(ticket(page, 2), 'Start Making')).toBeVisible();
});
