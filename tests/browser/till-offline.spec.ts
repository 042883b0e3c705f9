import type { Page } from 'playwright/test';
import { startProxy, type Proxy } from '../faults/proxy.ts';
import { OWNER } from '../support/owner.ts';
import { plugInPrinter } from '../support/printer.ts';
import { test as base, expect, expectAccessible, signInAs } from './fixtures.ts';
import { loseReplies } from './page-probes.ts';
import type { Shop } from './shop.ts';
import { TillPage } from './till-page.ts';

type Network = Proxy & { cut: () => void };

/** The browser reaches the hub through a network that the test can break. The test itself always gets through. */
const test = base.extend<{ network: Network }>({
  network: async ({ hub }, use) => {
    const proxy = await startProxy(Number(new URL(hub.localUrl).port));
    const cut = () => {
      proxy.refuse();
      proxy.drop();
    };
    await use({ ...proxy, cut });
    await proxy.close();
  },
  baseURL: ({ network }, use) => use(`http://hub.test:${network.port}`),
});

const lostBanner = (page: Page) => page.getByText('Not connected to the hub').filter({ visible: true });
/** In the order that the hub took them in. It lists them as rung, which two tabs at once may do either way round. */
const tokensOf = async (shop: Shop) =>
  (await shop.openOrders()).toSorted((a, b) => a.token_no - b.token_no).map((order) => order.token_label);

async function cutOff(network: Network, ...pages: Page[]) {
  for (const page of pages) await page.waitForLoadState('networkidle');
  network.cut();
  for (const page of pages) await expect(lostBanner(page)).toBeVisible();
}

async function sell(till: TillPage, dish: string, received?: string) {
  await till.add(dish);
  return till.payCash(received);
}

test('five orders sold with no hub, through a reload, become five invoices and a ticket for each not served', async ({
  till,
  page,
  shop,
  hub,
  network,
}) => {
  test.slow();
  const printer = await plugInPrinter(shop, { role: 'kitchen' });
  await shop.table('R1', 'Roof');
  await shop.settings({ requireCustomer: true });
  // This device's clock is three hours slow. Its address is a secure context, where the page is a till of its own: B.
  await page.clock.setSystemTime(Date.now() - 3 * 60 * 60 * 1000);
  await signInAs(page.context(), { ...hub, url: network.url }, shop);
  await till.open(network.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const cutAt = Date.now();
  await cutOff(network, page);
  await expect(till.waitingBar).toContainText('Keep selling');
  await expect(till.waitingBar).not.toContainText('Do not reload');

  await till.add('Leek Soup');
  await till.add('Rye Bread');
  await till.startPaying();
  await till.collectButton.click();
  await expect(till.held).toContainText(/Token B1.*The kitchen has not got this order/);
  expect(await sell(till, 'Rye Bread')).toBe('B2');
  await till.button('Mark Served').click();
  await expect(till.held).toContainText('the kitchen will not be asked');
  expect(await sell(till, 'Leek Soup', '20')).toBe('B3');
  await till.button('Show Slip').click();
  await expect(till.dialog('Slip for B3')).toContainText(/B3.*1 x.*Leek Soup/);
  await till.button('Receipt').click();
  await expect(till.dialog('Slip for B3')).toContainText(/PAID: INVOICE TO FOLLOW.*Change13\.50/);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveText(/^Test Kitchen.*13\.50$/s, { useInnerText: true });
  await page.emulateMedia({ media: null });

  await page.reload();
  await expect(till.held).toContainText('Change $13.50');
  await expect(lostBanner(page)).toBeVisible();
  await till.chooseTable('R1');
  await till.add('Leek Soup');
  expect(await till.send()).toBe('B4');
  expect(await sell(till, 'Rye Bread')).toBe('B5');
  await expectAccessible(page);

  await till.goToOrders();
  await expect(till.waitingBar).toContainText('5 orders waiting');
  await till.showWaiting();
  await expectAccessible(page);
  await till.waitingOrder('B4').getByRole('button', { name: 'Take Payment' }).click();
  await till.button('$10').click();
  await till.button('Collect $6.50').click();
  await expect(till.dialog('Payment received')).toContainText('Change $3.50');
  await till.button('Done').click();

  const healedAt = Date.now();
  network.heal();
  await expect(till.dialog('Waiting orders')).toContainText('Nothing is waiting');
  const invoices = (await shop.get('/invoices?type=today')).reverse();
  expect(invoices.map(({ orders, total }) => `${orders[0].token_label} ${total}`).sort()).toEqual([
    'B1 9.5',
    'B2 3',
    'B3 6.5',
    'B4 6.5',
    'B5 3',
  ]);
  const times = invoices.map((invoice) => Date.parse(invoice.created_at));
  expect(times.filter((time) => time < cutAt || time > healedAt)).toEqual([]);
  expect(new Set(times).size).toBe(5);
  expect(await shop.get('/offline-sales/to-check')).toEqual([]);
  await expect
    .poll(() => printer.texts().map((text) => /B\d/.exec(text)?.[0]))
    .toEqual(['B1', 'B3', 'B4', 'B5']);
  await printer.switchOff();
});

test('on plain HTTP two tabs warn against a reload, share one queue, and it outlasts the page and the session', async ({
  till,
  page,
  shop,
  network,
}) => {
  const office = new TillPage(await page.context().newPage());
  await office.page.goto('/dashboard/pos');
  await expect(office.page.getByText(/^Till A/)).toBeVisible();
  await cutOff(network, page, office.page);
  await expect(till.waitingBar).toContainText('Do not reload or close this page');

  const tokens = await Promise.all([sell(till, 'Leek Soup'), sell(office, 'Rye Bread')]);
  expect(tokens.sort()).toEqual(['A1', 'A2']);
  await office.goToOrders();
  for (const tab of [till, office]) await expect(tab.waitingBar).toContainText('2 orders waiting');
  await office.page.close();

  const asked = page.waitForEvent('dialog').then((dialog) => dialog.accept().then(() => dialog.type()));
  await expect(page.reload()).rejects.toThrow();
  expect(await asked).toBe('beforeunload');

  // The browser's error page reloads by itself, at a moment of its own choosing.
  const context = page.context();
  await page.close();
  await context.clearCookies();
  network.heal();
  const next = await context.newPage();
  await next.goto('/pos/', { waitUntil: 'commit' });
  await expect(next.getByText('2 orders waiting on this device')).toBeVisible();
  expect(await tokensOf(shop)).toEqual([]);
  await next.locator('[autocomplete=username]').fill(OWNER.username);
  await next.locator('[autocomplete=current-password]').fill(OWNER.password);
  await next.keyboard.press('Enter');
  await expect.poll(() => tokensOf(shop)).toEqual(['A1', 'A2']);
});

test('a lost reply and a full disk each make one order, called by the token that the guest was given', async ({
  till,
  page,
  shop,
}) => {
  const message = "The hub's disk is full.";
  await loseReplies(page, '**/pos/create-order*');
  await page.route('**/pos/replay-order', (route) => route.fulfill({ status: 507, json: { message } }));
  expect(await sell(till, 'Leek Soup')).toBe('A1');
  await expect(till.held).toContainText('the kitchen may not have this order');
  await expect(till.waitingBar).toContainText(message);
  expect(await sell(till, 'Rye Bread')).toBe('A2');
  expect(await tokensOf(shop)).toEqual(['1']);

  await page.unrouteAll({ behavior: 'wait' });
  await expect(till.sent).toContainText('Token A2');
  expect(await tokensOf(shop)).toEqual(['A1', 'A2']);
  expect(await shop.get('/invoices?type=today')).toHaveLength(2);
  expect(await shop.get('/offline-sales/to-check')).toEqual([]);
});

test('orders saved to a file are handed in by another till, and once only', async ({
  till,
  page,
  shop,
  hub,
  network,
}) => {
  await cutOff(network, page);
  await sell(till, 'Leek Soup');
  await till.showWaiting();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    till.button('Save to a File').click(),
  ]);

  const other = new TillPage(await page.context().newPage());
  await other.open(hub.url);
  await other.button('Account').click();
  await other.page.getByRole('menuitem', { name: 'Waiting orders' }).click();
  const [chooser] = await Promise.all([
    other.page.waitForEvent('filechooser'),
    other.button('Load from a File').click(),
  ]);
  await chooser.setFiles(await download.path());
  await expect(other.dialog('Waiting orders')).toContainText('1 order loaded');
  await expect.poll(() => tokensOf(shop)).toEqual(['A1']);

  network.heal();
  await expect(till.dialog('Waiting orders')).toContainText('Nothing is waiting');
  expect(await shop.get('/invoices?type=today')).toMatchObject([{ total: 6.5 }]);
});

test('a browser that stores nothing sells while the hub answers, and says so before taking money when it does not', async ({
  till,
  page,
  network,
}) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });
  expect(await sell(till, 'Leek Soup')).toBe('1');
  await expect(till.waitingBar).toContainText('can sell only while the hub answers');

  await cutOff(network, page);
  await till.add('Leek Soup');
  await till.startPaying();
  await expect(page.getByRole('dialog')).toContainText('Do not take money here');
  await expect(till.collectButton).toBeDisabled();
});

test("after an upgrade the till delivers the first release's unanswered orders, and reloads only between sales", async ({
  till,
  page,
  shop,
  network,
}) => {
  const stored = (orderId: string, title: string, total: number) => {
    const line = {
      key: 'k',
      itemId: shop.ids[title],
      title,
      variantId: null,
      addonsIds: [],
      quantity: 1,
      notes: null,
    };
    const cart = {
      version: 1,
      lines: [line],
      deliveryType: null,
      tableId: null,
      customer: null,
      callName: '',
      deliveryAddress: '',
    };
    const totals = { subtotal: total, taxTotal: 0, total };
    const payment = { paymentTypeId: null, tendered: null };
    const sale = { key: orderId, orderId, cart, deliveryType: 'takeaway', currency: 'USD', totals, payment };
    return JSON.stringify({ version: 1, orderId, cart, sale });
  };
  const arrived = await shop.order(['Rye Bread']);
  await page.evaluate(
    ([ofClosedTab, ofThisTab]) => {
      localStorage.setItem('servery.unanswered', `[${ofClosedTab},${ofThisTab}]`);
      sessionStorage.setItem('servery.cart', ofThisTab);
    },
    [stored(arrived.id, 'Rye Bread', 3), stored(crypto.randomUUID(), 'Leek Soup', 6.5)],
  );
  await page.reload();
  await expect.poll(() => shop.get('/invoices?type=today')).toHaveLength(2);
  expect(await tokensOf(shop)).toEqual(['A1', 'A2']);
  await expect(till.lines).toHaveCount(0);

  await page.clock.install();
  await page.reload();
  let loads = 0;
  page.on('load', () => loads++);
  await till.add('Leek Soup');
  await page.route('**/screens/build', (route) => route.fulfill({ json: { build: 'the next' } }));
  const told = page.waitForResponse('**/screens/build');
  network.drop();
  await told;
  await page.clock.runFor(5000);
  await till.payCash('20');
  await page.clock.runFor(5000);
  await expect(till.sent).toContainText('Change $13.50');
  expect(loads).toBe(0);
  await till.button('Close').click();
  await page.clock.runFor(4000);
  await expect.poll(() => loads).toBeGreaterThan(0);
});
