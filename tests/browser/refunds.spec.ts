import type { Page } from 'playwright/test';
import { OWNER } from '../support/owner.ts';
import { pair } from '../support/paired.ts';
import { hire } from '../support/pins.ts';
import { expect, expectAccessible, signInAs, test } from './fixtures.ts';
import { TillPage } from './till-page.ts';

const MANAGER = { name: 'Mira Sample', pin: '4827', designation: 'Manager' };

const approval = (page: Page) => page.getByRole('dialog', { name: "Manager's approval" });

async function tap(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).last().click();
}

async function typePin(page: Page, pin = MANAGER.pin) {
  await expect(approval(page).getByRole('group', { name: 'PIN' })).toBeFocused();
  await page.keyboard.type(pin);
}

test("at a paired till, a manager's PIN lets a cashier discount at the counter and refund, once though the reply is lost", async ({
  page,
  shop,
  hub,
}) => {
  await shop.dish('Leek Soup', 6.5);
  await shop.dish('Rye Bread', 3);
  await shop.settings({ serviceStyle: 'counter', requireCustomer: false });
  await shop.post('/settings/house-rules', { discounts: true });
  await hire(shop, MANAGER);
  await hire(shop, { name: 'Asha Sample', pin: '9153' });
  await signInAs(page.context(), hub, await pair(shop, 'pos'));
  const till = new TillPage(page);
  await page.goto('/pos/');
  await tap(page, 'Asha Sample', ...'9153'.split(''));
  await till.add('Leek Soup');
  await till.add('Rye Bread');

  await tap(page, 'Pay & Send', 'Send & discount', '10%', 'Give discount');
  await expect(page.getByText('Tap a reason, or type one.')).toBeVisible();
  await expect(page.getByRole('dialog', { name: 'Discount: Token 1' })).toContainText('Then to pay $8.55');
  await expectAccessible(page);
  await tap(page, 'Regular guest', 'Give discount');
  await typePin(page, '4828');
  await expect(approval(page)).toContainText('Wrong PIN. Try again.');
  await expectAccessible(page);
  await typePin(page);
  await tap(page, 'Collect $8.55');
  await expect(page.getByRole('dialog', { name: 'Payment received' })).toBeVisible();
  await page.keyboard.press('Escape');

  await till.goToOrders();
  await expect(till.card('Token 1')).toContainText('10% off -$0.65');
  await tap(page, 'Refund');
  await page.getByLabel('Token, table or invoice number').fill('1');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Token 1/ })
    .click();
  await tap(page, 'Items', 'More: Rye Bread', 'Wrong item');
  await expectAccessible(page);
  await tap(page, 'Refund $2.70');
  await expect(approval(page)).toBeVisible();
  await page.route(
    '**/refund',
    (route) =>
      route
        .fetch({
          url: route.request().url().replace(hub.url, hub.localUrl),
          headers: { ...route.request().headers(), host: new URL(hub.url).host },
        })
        .then(() => route.abort()),
    { times: 1 },
  );
  await typePin(page);
  await expect(page.getByText('No answer came')).toBeVisible();
  await tap(page, 'Refund $2.70');
  await expect(page.getByRole('dialog', { name: /^Credit note/ })).toContainText('Give back: Cash $2.70');
  const [paper] = await Promise.all([page.waitForEvent('popup'), tap(page, 'Print credit note')]);
  await expect(paper.getByRole('main')).toContainText(/REFUND.*Wrong item.*Rye Bread.*\$2\.70/s);

  expect((await shop.get('/audit')).slice(0, 2)).toMatchObject([
    { kind: 'refund', amount: 2.7, by: 'Asha Sample', approvedBy: MANAGER.name },
    { kind: 'discount', amount: 0.95, by: 'Asha Sample', approvedBy: MANAGER.name },
  ]);
});

test("a signed-in waiter comps, voids and writes off with the owner's password, and the owner refunds from the office", async ({
  page,
  context,
  shop,
  hub,
}) => {
  await shop.dish('Leek Soup', 6.5);
  await shop.dish('Rye Bread', 3);
  await shop.post('/settings/house-rules', { discounts: true, voidsNeedManager: true });
  await shop.order(['Leek Soup', 'Rye Bread', 'Leek Soup']);
  await signInAs(context, hub, await shop.addStaff(['ORDERS'], 'Waiter'));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/pos/');
  const till = new TillPage(page);
  const choose = async (dish: string, action: string) => {
    await page
      .getByRole('button', { name: `${dish}: Waiting` })
      .first()
      .click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  const approve = async () => {
    await approval(page)
      .getByLabel(/^Password of/)
      .fill(OWNER.password);
    await page.keyboard.press('Enter');
    await expect(approval(page)).toBeHidden();
  };

  await choose('Leek Soup', 'Discount or comp');
  await tap(page, 'Comp', 'Long wait', 'Comp it');
  await expect(approval(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toHaveText('Only a manager can give a comp.');
  await tap(page, 'Comp it');
  await approve();
  await choose('Rye Bread', 'Cancel');
  await tap(page, 'Rung by mistake', 'Cancel Item');
  await approve();
  await till.cardAction('Token 1', 'Write off');
  await expectAccessible(page);
  await tap(page, 'Walked out', 'Write off $6.50');
  await approve();
  await expect(till.card('Token 1')).toBeHidden();

  await shop.order(['Leek Soup']);
  await shop.pay((await shop.openOrders()).map(({ id }) => id));
  await signInAs(context, hub, shop);
  await page.goto('/dashboard/invoices');
  await page.getByRole('button', { name: /^View/ }).click();
  await tap(page, 'Refund', 'Amount', 'Quality');
  await page.getByLabel('Amount to refund').fill('7');
  await page.keyboard.press('Enter');
  await expect(page.getByText('up to $6.50')).toBeVisible();
  await page.getByLabel('Amount to refund').fill('1,5');
  await tap(page, 'Refund $1.50', 'Done');
  await expect(page.getByRole('list', { name: 'Credit notes' })).toContainText('-$1.50');
  await page.goto('/dashboard/reports');
  await expect(page.getByText('Bills of $6.50 were written off unpaid.')).toBeVisible();
});
