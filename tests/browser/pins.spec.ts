import type { Page } from 'playwright/test';
import { startProxy } from '../faults/proxy.ts';
import { OWNER } from '../support/owner.ts';
import { pair } from '../support/paired.ts';
import { hire } from '../support/pins.ts';
import { expect, expectAccessible, signInAs, test, type Hub } from './fixtures.ts';
import type { Shop } from './shop.ts';
import { TillPage } from './till-page.ts';

const lockOn = (page: Page) => page.getByRole('dialog', { name: 'Who is at the till?' });
const lockButton = (page: Page, name: string) => page.getByRole('button', { name: `${name}: lock the till` });
const tap = (page: Page, name: string) => lockOn(page).getByRole('button', { name, exact: true }).click();

async function enter(page: Page, name: string, pin: string) {
  await tap(page, name);
  for (const digit of pin) await tap(page, digit);
}

async function openPairedTill(page: Page, shop: Shop, hub: Hub) {
  await shop.dish('Leek Soup', 6.5);
  await shop.dish('Rye Bread', 3);
  await shop.settings({ serviceStyle: 'counter', requireCustomer: false });
  await signInAs(page.context(), hub, await pair(shop, 'pos', { name: 'Front till' }));
  const till = new TillPage(page);
  await till.open(hub.url);
  return till;
}

async function sellers(shop: Shop) {
  const orders = await shop.openOrders();
  return Promise.all(orders.map(async ({ id }) => (await shop.get(`/orders/${id}/receipt`)).servedBy));
}

test('staff get PINs, take turns at a till that locks when idle, and each sale is credited to who rang it', async ({
  page,
  context,
  shop,
  hub,
}) => {
  test.slow();
  // Only the date moves: a leap of the timers would also time the socket out.
  const leaveFor = async (minutes: number) =>
    page.clock.setSystemTime((await page.evaluate(() => Date.now())) + minutes * 60_000);
  await page.clock.install();
  const till = await openPairedTill(page, shop, hub);
  await till.add('Rye Bread');
  await till.payCash();

  const username = 'asha@example.com';
  await shop.post('/users/add', {
    username,
    password: OWNER.password,
    name: 'Asha Sample',
    userScopes: ['POS'],
  });
  const office = await context.newPage();
  await office.goto('/dashboard/users');
  await office.getByRole('button', { name: 'Actions for Asha Sample' }).click();
  await office.getByRole('menuitem', { name: 'Set PIN' }).click();
  await office.getByLabel('New PIN').fill('1234');
  await office.keyboard.press('Enter');
  await expect(office.getByText('That PIN is too easy to guess')).toBeVisible();
  await expectAccessible(office);
  await office.getByLabel('New PIN').fill('4827');
  await office.keyboard.press('Enter');
  await expect(office.getByText('No PIN', { exact: true })).toBeVisible();
  await office.getByLabel('Lock a paired till').selectOption('5min');
  await expect(office.getByLabel('Lock a paired till')).toHaveValue('5min');
  await office.goto('/dashboard/profile');
  await office.getByRole('button', { name: 'Set PIN' }).click();
  await office.getByLabel('Your password').fill(OWNER.password);
  await office.getByLabel('New PIN').fill('90517');
  await office.keyboard.press('Enter');
  await expect(office.getByRole('button', { name: 'Change PIN' })).toBeVisible();
  await office.close();

  await expect(lockOn(page).getByRole('listitem')).toHaveCount(2);
  await enter(page, 'Asha Sample', '4828');
  await expect(lockOn(page).getByRole('alert')).toHaveText('Wrong PIN. Try again.');
  await expectAccessible(page);
  await enter(page, 'Asha Sample', '4827');
  await till.add('Leek Soup');
  await page.reload();
  await expect(lockButton(page, 'Asha Sample')).toBeVisible();

  // A guest looks for their wallet, and then the change is left on show.
  await till.startPaying();
  await page.getByLabel('Cash received').fill('10');
  await leaveFor(10);
  await till.collectButton.click();
  await expect(till.sent).toContainText('$3.50');
  await leaveFor(10);
  await till.add('Rye Bread');
  await till.button('Send to Kitchen').click();
  await leaveFor(5);
  await expect(lockOn(page)).toContainText('1 item in the cart');

  await page.keyboard.press('t');
  await page.keyboard.press('Enter');
  await page.keyboard.type('90517');
  await expect(lockOn(page)).toBeHidden();
  await till.dialog('Send order to Kitchen').getByRole('button', { name: 'Send to Kitchen' }).click();
  await till.token();
  expect(await sellers(shop)).toEqual(['Front till', 'Asha Sample', 'Test Kitchen']);

  await lockButton(page, 'Test Kitchen').click();
  await page.reload();
  await enter(page, 'Asha Sample', '4827');
  await expect(lockOn(page)).toBeHidden();
  await shop.delete(`/users/delete-pin/${username}`);
  await expect(lockOn(page).getByRole('listitem')).toHaveCount(1);
  await shop.delete('/auth/pin');
  await expect(lockOn(page)).toBeHidden();
});

test('a locked till that loses the hub sells under a name, and asks for the PIN once the hub is back', async ({
  page,
  shop,
  hub,
}) => {
  test.slow();
  const network = await startProxy(Number(new URL(hub.localUrl).port));
  const till = await openPairedTill(page, shop, { ...hub, url: network.url });
  await hire(shop, { name: 'Asha Sample', pin: '4827' });
  await hire(shop, { name: 'Ben Sample', pin: '5931' });
  await enter(page, 'Ben Sample', '5931');
  await expect(lockOn(page)).toBeHidden();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  // The hub never hears of this lock, and goes on thinking that Ben is at the till.
  network.refuse();
  network.drop();
  await lockButton(page, 'Ben Sample').click();
  await page.reload();
  await expect(lockOn(page)).toContainText('no PIN is needed');
  await expectAccessible(page);
  await tap(page, 'Asha Sample');
  await till.add('Leek Soup');
  expect(await till.payCash()).toBe('A1');
  await lockButton(page, 'Asha Sample').click();
  network.heal();
  await expect.poll(() => sellers(shop)).toEqual(['Asha Sample']);
  const hubAnswers = () =>
    page.evaluate(async () => (await fetch('/api/v1/orders', { headers: { 'Servery-Role': 'pos' } })).json());
  await expect.poll(hubAnswers).toMatchObject({ locked: true });

  // The socket looks well, but the PIN gets no answer.
  await page.route('**/till-lock/unlock', (route) => route.abort());
  await enter(page, 'Ben Sample', '5931');
  await till.add('Rye Bread');
  await till.startPaying();
  await page.unrouteAll();
  network.drop();
  await expect(page.getByText('Not connected to the hub').first()).toBeVisible();
  await expect(page.getByText('Not connected to the hub')).toHaveCount(0);
  await till.collectButton.click();
  await expect(lockOn(page)).toContainText('Last token A2');
  await expect.poll(() => sellers(shop)).toEqual(['Asha Sample', 'Ben Sample']);
  expect(await page.evaluate(() => JSON.stringify(Object.entries(localStorage)))).not.toMatch(
    /scrypt|"pin\W/,
  );
  await network.close();
});
