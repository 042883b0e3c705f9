import { mergeTests, type Page } from 'playwright/test';
import type { Json } from '../support/client.ts';
import { linkHasSettled, linkHub } from '../support/link-hub.ts';
import { signUp } from '../support/owner.ts';
import { hire } from '../support/pins.ts';
import { plugInPrinter } from '../support/printer.ts';
import { test as withCloud } from './cloud-fixtures.ts';
import { expect, expectAccessible, signInAs, test as withHub } from './fixtures.ts';
import type { Shop } from './shop.ts';
import { TillPage } from './till-page.ts';

const test = mergeTests(withCloud, withHub);
const MANAGER = { name: 'Mira Sample', pin: '4827', designation: 'Manager' };

async function tap(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).last().click();
}

async function approve(page: Page) {
  const dialog = page.getByRole('dialog', { name: "Manager's approval" });
  await expect(dialog.getByRole('group', { name: 'PIN' })).toBeFocused();
  await page.keyboard.type(MANAGER.pin);
  await expect(dialog).toBeHidden();
}

async function setUpBistro(shop: Shop) {
  const vat = await shop.addTax('VAT', 20, 'inclusive');
  const salesTax = await shop.addTax('Sales tax', 8.875, 'exclusive');
  const stations: Record<string, string> = {};
  for (const title of ['Bar', 'Grill'])
    stations[title] = (await shop.post('/settings/stations/add', { title })).id;
  for (const [title, price, taxId, stationId] of [
    ['Mojito', 9, vat, stations.Bar],
    ['Soup', 6.5, salesTax, stations.Grill],
    ['Steak', 24.9, salesTax, stations.Grill],
    ['Salmon', 19.45, salesTax, stations.Grill],
  ] as const)
    await shop.post(`/menu-items/${await shop.dish(title, price, { taxId })}/station`, { stationId });
  for (const title of ['G1', 'G2']) await shop.table(title, 'Garden');
  await shop.settings({ serviceStyle: 'table', requireCustomer: false });
  await hire(shop, MANAGER);
  return stations;
}

test.slow();

test('a whole evening: the Z report, the invoices and the cloud agree to the cent', async ({
  page,
  context,
  hub,
  shop,
  cloud,
}) => {
  const stations = await setUpBistro(shop);
  const barPrinter = await plugInPrinter(shop, { role: 'kitchen', stationIds: [stations.Bar] });
  const grillPrinter = await plugInPrinter(shop, { role: 'kitchen', stationIds: [stations.Grill] });
  const inCloud = await signUp(cloud.url);
  await linkHub(shop, inCloud, cloud.url);

  await test.step('the owner switches full service on', async () => {
    await page.goto(`${hub.url}/dashboard/settings/full-service`);
    for (const name of [
      /^Bump/,
      /^Sold out/,
      /^Courses/,
      /^Guests/,
      /^Move/,
      /^Print and split/,
      /^Tips/,
      /^Discounts/,
    ])
      await page.getByRole('switch', { name }).check();
    await page.getByLabel('Service charge, %').fill('112');
    await page.getByLabel('Round cash to').fill('0,05');
    await page.getByLabel('Shifts and cash-up').selectOption('drawer');
    await tap(page, 'Save');
    await expect(page.getByText('A service charge is from 0 to 100 percent')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Service charge, %').fill('12.5');
    await tap(page, 'Save');
    await expect(page.getByText('House rules saved.')).toBeVisible();
  });

  await signInAs(context, hub, await shop.addStaff(['POS', 'KITCHEN'], 'Waiter'));
  const [bar, grill] = [await context.newPage(), await context.newPage()];
  await bar.goto(`${hub.url}/kitchen/?station=${stations.Bar}`);
  await grill.goto(`${hub.url}/kitchen/?station=${stations.Grill}`);
  const dishesAt = (station: Page) => station.getByRole('article').getByRole('listitem');
  const till = new TillPage(page);
  await till.open(hub.url);

  await test.step('a party of six orders drinks, a starter, and mains to be held', async () => {
    await tap(page, 'Open shift');
    await page.getByLabel('Opening float').fill('100');
    await page.keyboard.press('Enter');
    await till.chooseTable('G1');
    await till.dialog('How many guests?').getByRole('button', { name: '6', exact: true }).click();
    const ring = async (course: string, dishes: Record<string, number>) => {
      await page
        .getByRole('group', { name: 'Course' })
        .getByRole('button', { name: course, exact: true })
        .click();
      for (const [title, count] of Object.entries(dishes))
        for (let rung = 0; rung < count; rung++) await till.add(title);
    };
    await ring('Now', { Mojito: 6 });
    await ring('1', { Soup: 1 });
    await ring('2', { Steak: 4, Salmon: 2 });
    await till.send();

    await expect(dishesAt(bar)).toHaveText([/6.*Mojito/]);
    await expect(grill.getByRole('article', { name: 'Token 1, Held' })).toContainText(/Steak.*Salmon/);
    await expect.poll(barPrinter.texts).toEqual([expect.stringMatching(/6 x Mojito/)]);
    for (const station of [bar, grill]) await tap(station, 'Bump');
    await tap(page, 'Served, Table G1');
  });

  await test.step('the salmon sells out, the party moves, and the mains are fired', async () => {
    await tap(grill, 'Sold out', 'Sold out: Salmon');
    await grill.keyboard.press('Escape');
    await expect(till.tile('Salmon').getByRole('button')).toBeDisabled();

    await till.goToOrders();
    await till.cardAction('Table G1', 'Move or merge');
    await page.getByRole('button', { name: /^G2 Free/ }).click();
    await tap(page, 'Move to Table G2', 'Fire course 2');
    await expect(dishesAt(grill)).toHaveText([/4.*Steak/, /2.*Salmon/]);
    await expect(grill.getByRole('article')).toContainText('G2');
    await expect.poll(() => grillPrinter.texts().at(-1)).toMatch(/FIRE[^]*G2[^]*4 x Steak[^]*2 x Salmon/);
    expect(grillPrinter.texts().at(-1)).not.toContain('Soup');
    await tap(grill, 'Bump');
    await tap(page, 'Served, Table G2');
  });

  await test.step('the soup is comped, and three guests pay in cash and by card', async () => {
    await tap(page, 'Soup: Delivered');
    await page.getByRole('menuitem', { name: 'Discount or comp' }).click();
    await tap(page, 'Comp', 'Long wait', 'Comp it');
    await approve(page);
    // 192.50 of food and drink, 24.06 of service, and 13.83 of sales tax on the food's 155.81.
    await expect(till.card('Table G2')).toContainText('To pay $230.39');

    await till.cardAction('Table G2', 'Split bill');
    await tap(page, 'Evenly', 'One share more', 'Split 3 ways');
    await tap(page, 'Pay $76.80, Share 1 of 3', 'Collect $76.80', 'Done');
    await tap(page, 'Pay $76.80, Share 2 of 3', 'Card', '20%', 'Collect $92.16', 'Done');
    await tap(page, 'Pay $76.79, Share 3 of 3', 'Collect $76.80', 'Done');
    await tap(page, 'Complete');
    await page
      .getByRole('alertdialog')
      .or(page.getByRole('dialog'))
      .getByRole('button', { name: /^Complete/ })
      .click();
    await expect(page.getByText('No Orders Pending!')).toBeVisible();
  });

  await test.step('9.00 goes back to the card, and the drawer is counted', async () => {
    await tap(page, 'Refund');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /-000002/ })
      .click();
    await tap(page, 'Amount', 'Quality');
    await page.getByLabel('Amount to refund').fill('9');
    await tap(page, 'Refund $9.00');
    await approve(page);
    await expect(page.getByRole('dialog', { name: /^Credit note/ })).toContainText(
      /Give back: Card.*\$9\.00/,
    );
    await tap(page, 'Done', 'Account');
    await page.getByRole('menuitem', { name: 'Shift' }).click();
    await tap(page, 'Close shift');
    await page.getByLabel(/counted/i).fill('253.60');
    await page.getByRole('button', { name: /^Close.*\$253\.60/ }).click();
    await expect(page.getByRole('dialog', { name: /^Z-/ })).toContainText(
      'Counted $253.60, expected $253.60',
    );
  });

  await expect.poll(() => linkHasSettled(shop, inCloud)).toBe(true);
  const sold = { subtotal: 198.37, taxTotal: 23.02, total: 221.39 };
  for (const end of [shop, inCloud]) {
    const invoices: Json[] = await end.get('/invoices');
    const [{ id }] = (await end.get('/shifts')).shifts;
    const [z] = (await end.get(`/shifts/${id}`)).takings;
    const report = await end.get('/reports?type=last_7days');

    expect(invoices.map(({ total }) => total)).toEqual([76.79, 76.8, 76.8]);
    expect(z.totals).toMatchObject({ ...sold, invoiced: 230.39, refunded: 9, tips: 15.36, rounding: 0.01 });
    expect(report).toMatchObject({
      ...{ netRevenue: sold.subtotal, taxTotal: sold.taxTotal, revenueTotal: sold.total, creditedTotal: 9 },
      ...{ discountTotal: 6.5, serviceTotal: 24.06, tipsTotal: 15.36, roundingTotal: 0.01 },
      byTax: z.byTax,
      byPaymentType: [
        { title: 'Cash', total: 153.59 },
        { title: 'Card', total: 67.8 },
      ],
    });
    expect(z.byPaymentType).toMatchObject(
      report.byPaymentType.map(({ title, total }: Json) => ({ title, total })),
    );
  }

  await test.step('the owner reads the evening from home', async () => {
    const [name = '', value = ''] = inCloud.cookie.split('=');
    await context.addCookies([{ name, value, url: cloud.url }]);
    await page.goto(`${cloud.url}/dashboard/reports?type=last_7days`);
    await expect(page.getByRole('table', { name: 'Preparation times' })).toContainText(/Grill/);
    await page.getByRole('link', { name: 'Audit Log' }).click();
    await expect(page.getByRole('row', { name: /Comp/ })).toContainText(
      /Long wait.*Approved by Mira Sample.*\$6\.50/,
    );
    await expectAccessible(page);
    await page.getByLabel('Show').selectOption('Refund');
    await expect(page.getByRole('row')).toHaveText([/When/, /Quality.*\$9\.00/]);
  });
  await Promise.all([barPrinter.switchOff(), grillPrinter.switchOff()]);
});
