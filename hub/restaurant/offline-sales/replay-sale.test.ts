import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { orderOf } from '#tests/support/owner.ts';
import { plugInPrinter } from '#tests/support/printer.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const MINUTE = 60_000;
const iso = (instant: number) => new Date(instant).toISOString();

/** A cafe whose till last heard from the hub an hour ago, and sold half an hour ago. */
async function cafeAfterAnOutage() {
  const cafe = await openCafe({ timeZone: 'UTC' });
  const { hub, owner, fries } = cafe;
  const tomorrowNoon = new Date(Date.now() + 24 * 60 * MINUTE).setUTCHours(12, 0, 0, 0);
  hub.setTime(tomorrowNoon);
  const { restaurantId, paymentTypes } = await owner.get('/pos/init');
  const [{ id: ownerId }] = await cafe.inDatabase((db) => db.findAll('users', {}, 'id'));
  const line = (details: object = {}) => ({
    ...{ menuItemId: fries, title: 'Fries', variant: null, addons: [], unitPrice: 3, quantity: 1 },
    ...{ taxes: [], notes: null, noPreparation: false, ...details },
  });
  const cash = (total: number, details: object = {}) => ({ type: paymentTypes[0], total, ...details });
  const sale = (details: object = {}) => ({
    orderId: randomUUID(),
    restaurantId,
    tokenLabel: 'A3',
    soldAt: iso(tomorrowNoon - 30 * MINUTE),
    lastContactAt: iso(tomorrowNoon - 60 * MINUTE),
    soldBy: ownerId,
    currency: 'USD',
    lines: [line()],
    deliveryType: 'takeaway',
    payment: cash(3),
    served: false,
    ...details,
  });
  const replay = (body: object) => owner.post('/pos/replay-order', body);
  const flagged = async () =>
    (await owner.get('/offline-sales/to-check')).flatMap((each: Json) => each.differences);
  const rows = (table: 'orders' | 'invoices' | 'payments' | 'printJobs') =>
    cafe.inDatabase((db) => db.selectFrom(table).selectAll().execute()) as Promise<Json[]>;
  return { ...cafe, now: tomorrowNoon, line, cash, sale, replay, flagged, rows };
}

test('a sale handed in twice is one order and one invoice, with its token, its time and its change', async () => {
  const { owner, fries, now, sale, cash, replay, flagged, rows } = await cafeAfterAnOutage();
  await owner.send([fries]);
  const sold = sale({ payment: cash(3, { tendered: 5 }) });

  const [first, second] = await Promise.all([replay(sold), replay(sold)]);

  expect(first).toMatchObject({ tokenNo: 2, tokenLabel: 'A3', invoiceNo: 'A-000001' });
  expect(second).toEqual(first);
  expect(await owner.openOrder(sold.orderId)).toMatchObject({ date: sold.soldAt, payment_status: 'paid' });
  expect(await rows('payments')).toMatchObject([
    { kind: 'cash', amount: 300, tendered: 500, takenAt: now - 30 * MINUTE },
  ]);
  expect((await owner.send([fries])).tokenLabel).toBe('3');
  expect(await flagged()).toEqual([]);
});

test('the kitchen gets a ticket unless the order was served, and no receipt follows the guest out', async () => {
  const { owner, sale, replay, rows } = await cafeAfterAnOutage();
  const kitchen = await plugInPrinter(owner, { role: 'kitchen' });
  const counter = await plugInPrinter(owner, { role: 'receipt' });
  for (const printer of [kitchen, counter]) onTestFinished(printer.switchOff);
  await owner.post('/settings/print-setting', { isEnablePrint: true, printToken: true });

  await replay(sale({ tokenLabel: 'A1', served: true }));
  await replay(sale({ tokenLabel: 'A2' }));

  await expect.poll(kitchen.texts).toEqual([expect.stringContaining('A2')]);
  expect(await rows('printJobs')).toHaveLength(1);
  expect((await owner.openOrders()).map((order) => order.token_label)).toEqual(['A2']);
  expect(await rows('invoices')).toHaveLength(2);
});

test('the reply is lost, the till hands out A3 and replays: one order, called as A3', async () => {
  const { owner, fries, sale, replay, flagged, rows } = await cafeAfterAnOutage();
  const sold = sale();
  const totals = { netTotal: 3, taxTotal: 0, total: 3 };
  await owner.post('/pos/create-order-and-invoice', orderOf([fries], { orderId: sold.orderId, ...totals }));
  const board = await owner.listen('?view=board');

  expect(await replay(sold)).toMatchObject({ tokenNo: 1, tokenLabel: 'A3' });

  expect((await board.next('order_update')).order.token_label).toBe('A3');
  expect([(await rows('orders')).length, (await rows('payments')).length]).toEqual([1, 1]);
  expect(await flagged()).toEqual([]);
});

test('an order that the hub had all along leaves the kitchen when the till says it was served', async () => {
  const { owner, fries, sale, replay } = await cafeAfterAnOutage();
  const { orderId } = await owner.send([fries]);

  await replay(sale({ orderId, payment: null, served: true }));

  expect(await owner.get('/kitchen')).toEqual([]);
  expect(await owner.openOrder(orderId)).toMatchObject({ payment_status: 'pending' });
});

test('a known order gains the payment that was taken out of reach, once', async () => {
  const { now, sale, cash, replay, flagged, rows } = await cafeAfterAnOutage();
  const sold = sale({ payment: null });
  expect((await replay(sold)).invoiceId).toBeNull();

  const paid = { ...sold, payment: cash(3, { takenAt: iso(now - 5 * MINUTE) }) };
  await replay(paid);
  await replay(paid);

  expect(await rows('payments')).toMatchObject([{ takenAt: now - 5 * MINUTE }]);
  expect(await flagged()).toEqual([]);
});

test('money that an order cannot take is put before a manager', async () => {
  const { hub, owner, fries, burger, sale, cash, replay, flagged, rows } = await cafeAfterAnOutage();
  const [paid, cancelled, dearer] = [
    await owner.send([fries]),
    await owner.send([fries]),
    await owner.send([burger]),
  ];
  hub.passTime(MINUTE);
  await owner.pay([paid.orderId]);
  await owner.post('/orders/cancel', { orderIds: [cancelled.orderId] });

  for (const { orderId } of [paid, cancelled, dearer]) {
    hub.passTime(1);
    await replay(sale({ orderId, payment: cash(3) }));
  }

  expect(await flagged()).toEqual([
    'The till took $3.00, but invoice A-000001 had paid for it already.',
    'The till took $3.00, but the order had been cancelled. That money is on no invoice.',
    'The till took $3.00, but the invoice is for $8.00.',
  ]);
  expect(await rows('invoices')).toHaveLength(2);
});

test('a manager is told of a tip that is on no invoice, and of a service charge that is not the house’s', async () => {
  const { owner, fries, atTable, sale, line, cash, replay, flagged } = await cafeAfterAnOutage();
  const { orderId } = await owner.send([fries]);
  await owner.post('/bills/split', { orderIds: [orderId], plan: { by: 'even', ways: 2 } });
  await owner.post('/settings/house-rules', { serviceRate: 12.5 });

  await replay(sale({ orderId, payment: cash(3, { tip: 1 }) }));
  for (const serviceThousandths of [12_500, 0])
    await replay(sale({ ...atTable, payment: null, lines: [line({ serviceThousandths })] }));

  expect((await flagged()).sort()).toEqual([
    'Sold with no service charge; the house rules say a 12.5% service charge.',
    'The till took $3.00 and a tip of $1.00, but the bill had been split or partly paid. That money is on no invoice.',
  ]);
});

test('a sale is stored as sold whatever became of the menu, and a manager is shown how it differs', async () => {
  const { owner, burger, water, sale, line, cash, replay, flagged } = await cafeAfterAnOutage();
  await owner.delete(`/menu-items/delete/${water}`);
  const vat = { id: 'gone', title: 'VAT', rate: 10, type: 'exclusive' };
  const lines = [
    line({ unitPrice: 2.5, quantity: 2 }),
    line({ menuItemId: burger, title: 'Burger', unitPrice: 8, taxes: [vat] }),
    line({ menuItemId: water, title: 'Water', unitPrice: 2 }),
    line({ menuItemId: 'never-heard-of', title: 'Special', unitPrice: 1, quantity: 9 }),
  ];
  const strangers = { tableId: 'gone', customerId: '5550100000', soldBy: 'nobody' };
  const { orderId } = await replay(sale({ lines, payment: cash(24.8), ...strangers }));

  expect(await flagged()).toEqual([
    'Fries was sold at $2.50; the menu says $3.00.',
    'Burger was sold with 10% added; the menu says no tax.',
    'Water was sold at $2.00; it is no longer on the menu like that.',
    'Special was sold at $1.00; it is no longer on the menu like that.',
    'Rung by someone the hub does not know, so credited to Test Kitchen.',
    'Rung to a table that the hub does not know.',
    'Rung to a customer who is not on file.',
  ]);
  expect(await owner.get('/reports?type=today')).toMatchObject({ revenueTotal: 24.8, taxTotal: 0.8 });
  expect((await owner.get('/dashboard')).topSellingItems[0]).toMatchObject({ orders_count: 9 });

  const clerk = await owner.addStaff(['INVOICES']);
  expect((await clerk.try('POST', `/offline-sales/${orderId}/checked`, {})).status).toBe(403);
  await owner.post(`/offline-sales/${orderId}/checked`);
  expect(await flagged()).toEqual([]);
});

test('a sale keeps its seller, also one who has been removed since', async () => {
  const { owner, inDatabase, sale, replay, rows } = await cafeAfterAnOutage();
  const { username } = (await owner.addStaff(['POS'])).credentials;
  const [{ id: soldBy }] = await inDatabase((db) => db.findAll('users', { username }, 'id'));
  await owner.delete(`/users/delete/${username}`);

  await replay(sale({ soldBy }));

  expect(await rows('orders')).toMatchObject([{ placedBy: soldBy }]);
  expect(await rows('invoices')).toMatchObject([{ issuedBy: soldBy }]);
});

test('a till with a wrong clock sells between its last contact and now', async () => {
  const { owner, now, sale, replay } = await cafeAfterAnOutage();
  const dateOf = async (soldAt: string) =>
    (await owner.openOrder((await replay(sale({ soldAt }))).orderId)).date;

  expect(await dateOf('1970-01-01T00:00:00Z')).toBe(iso(now - 60 * MINUTE));
  expect(await dateOf('2099-01-01T00:00:00Z')).toBe(iso(now));
});

test("last night's sale joins last night's tokens and report, and is found by its lettered token", async () => {
  const { hub, owner, fries, sale, replay } = await cafeAfterAnOutage();
  await owner.send([fries]);
  hub.passTime(24 * 60 * MINUTE);
  expect((await owner.get('/reports?type=yesterday')).revenueTotal).toBe(0);

  const { tokenNo, invoiceId } = await replay(sale({ tokenLabel: 'B7' }));

  expect(tokenNo).toBe(2);
  expect((await owner.get('/reports?type=yesterday')).revenueTotal).toBe(3);
  expect((await owner.send([fries])).tokenNo).toBe(1);
  expect(await owner.get('/invoices/search?q=b7')).toMatchObject([{ invoice_id: invoiceId }]);
});

test.each([
  [{ restaurantId: 'elsewhere' }, 409, 'another restaurant'],
  [{ tokenLabel: '17' }, 400, 'a letter and a number'],
  [{ soldAt: 'last night' }, 400, 'soldAt'],
  [{ lines: [] }, 400, 'Cart is empty!'],
  [{ payment: { type: null, total: 1e300 } }, 400, 'too large'],
])('a replay with %j is refused by name, and stores nothing', async (details, status, cause) => {
  const { owner, sale, rows } = await cafeAfterAnOutage();
  const answer = await owner.try('POST', '/pos/replay-order', sale(details));
  expect([answer.status, answer.body.message]).toEqual([status, expect.stringContaining(cause)]);
  expect(await rows('orders')).toEqual([]);
});
