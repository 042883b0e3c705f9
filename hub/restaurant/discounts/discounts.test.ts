import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { openCafe } from '#tests/support/restaurant.ts';
import { withShifts } from '#tests/support/shifts.ts';

const reason = 'Regular';

test('a comp of one burger stays when the table gets ten percent, and both can be removed', async () => {
  const { owner, burger, fries, water, atTable } = await openCafe();
  const paid = await owner.send([water], atTable);
  await owner.pay([paid.orderId]);
  const { orderId } = await owner.send([{ id: burger, quantity: 3 }, fries], atTable);
  const orderIds = [paid.orderId, orderId];
  const [burgers] = (await owner.openOrder(orderId)).items;

  await owner.post('/orders/discount', { items: [{ id: burgers.id, quantity: 1 }], comp: true, reason });
  await owner.post('/orders/discount', { orderIds, percent: 10, reason });
  expect(await owner.openOrder(orderId)).toMatchObject({
    total: 17.1,
    items: [{ discount: 9.6, discount_title: 'Comp, 10% off' }, { discount: 0.3 }],
  });
  expect((await owner.openOrder(paid.orderId)).total).toBe(2);

  await owner.post('/orders/remove-discount', { orderIds });
  expect((await owner.openOrder(orderId)).total).toBe(27);
  expect((await owner.get('/audit')).slice(0, 3)).toMatchObject([
    { kind: 'discount', amount: -9.9 },
    { kind: 'discount', amount: 1.9, reason },
    { kind: 'comp', amount: 8, subject: 'Table G1, Token 2', detail: 'Comp: 1 × Burger' },
  ]);
});

test('a discount needs a manager and a reason, never passes the bill, and a comped bill closes at nothing', async () => {
  const { owner, burger, fries } = await openCafe();
  const orderIds = [(await owner.send([burger, fries])).orderId];
  const cashier = await owner.addStaff(['POS']);
  for (const path of ['/orders/discount', '/orders/remove-discount', '/orders/write-off'])
    expect((await cashier.try('POST', path, { orderIds, percent: 10, reason })).status).toBe(403);
  const statusOf = async (body: object) =>
    (await owner.try('POST', '/orders/discount', { orderIds, reason, ...body })).status;
  for (const body of [{}, { percent: 101 }, { percent: 5, amount: 1 }, { percent: 5, reason: ' ' }])
    expect(await statusOf(body)).toBe(400);
  expect(await statusOf({ amount: 11.01 })).toBe(409);

  await owner.post('/orders/discount', { orderIds, amount: 1, reason });
  expect(await owner.openOrders()).toMatchObject([{ items: [{ discount: 0.73 }, { discount: 0.27 }] }]);
  await owner.post('/orders/discount', { orderIds, comp: true, reason });
  expect(await owner.pay(orderIds)).toMatchObject({ total: 0 });
  expect(await statusOf({ percent: 5 })).toBe(409);
});

test('every void is logged with its value, and needs a manager and a reason once the house says so', async () => {
  const { owner, burger, fries, water } = await openCafe();
  const cashier = await owner.addStaff(['POS']);
  const { orderId } = await owner.send([{ id: burger, quantity: 2 }, fries, water]);
  const [first, second] = (await owner.openOrder(orderId)).items.map(
    ({ id }: Json) => `/orders/update-status/${id}`,
  );
  const status = 'cancelled';
  await cashier.post(first, { status });

  await owner.post('/settings/house-rules', { voidsNeedManager: true });
  expect((await cashier.try('POST', second, { status, reason })).status).toBe(403);
  expect((await owner.try('POST', second, { status })).status).toBe(400);
  await owner.post('/orders/cancel', { orderIds: [orderId], reason });
  expect(await owner.get('/audit?kind=void')).toMatchObject([
    { amount: 5, detail: '1 × Fries, 1 × Water', reason },
    { amount: 16, detail: '2 × Burger', by: 'Test Staff' },
  ]);
});

test('a walk-out frees the table and the kitchen, is no revenue, and reaches the cloud with a refund', async () => {
  const { atHub, inCloud, burger, fries, water, atTable, inStep, expectEqual } = await openLinkedCafe();
  const drinks = await atHub.send([water], atTable);
  const { invoiceId } = await atHub.pay([drinks.orderId]);
  const eaten = await atHub.send([burger], atTable);
  await atHub.setItems(eaten.orderId, 'delivered');
  const unmade = await atHub.send([fries], atTable);
  const walkOut = { orderIds: [drinks.orderId, eaten.orderId, unmade.orderId], reason: 'Walked out' };
  await inStep();
  const refund = [`/invoices/${invoiceId}/refund`, { reason, amount: 0.5 }] as const;
  expect((await inCloud.try('POST', '/orders/write-off', walkOut)).status).toBe(409);
  expect((await inCloud.try('POST', ...refund)).status).toBe(409);
  expect((await atHub.try('POST', '/orders/write-off', { ...walkOut, total: 8 })).status).toBe(409);

  expect(await atHub.post('/orders/write-off', walkOut)).toMatchObject({ amount: 11 });
  await atHub.post(...refund);

  expect((await atHub.try('POST', '/orders/write-off', walkOut)).status).toBe(409);
  expect(await atHub.openOrders()).toEqual([]);
  expect((await atHub.get('/reservations/getoccupiedtables')).tables).toEqual([]);
  expect(await atHub.get('/kitchen')).toEqual([]);
  const { orders } = await (await atHub.listen('?view=kitchen')).next('snapshot');
  expect(orders).toMatchObject([
    { id: unmade.orderId, items: [{ status: 'cancelled', cancel_unseen: true }] },
  ]);
  await expectEqual();
  expect(await inCloud.get('/reports?type=today')).toMatchObject({ revenueTotal: 1.5, writtenOffTotal: 11 });
  expect(await inCloud.get('/audit?kind=writeOff')).toMatchObject([{ amount: 11, reason: 'Walked out' }]);
});

test('a walk-out that paid a part has its unmade dishes dropped, and its invoice in the shift that closed it', async () => {
  const { owner, burger, fries, water, atTable } = await openCafe();
  const { tillA, tillB, open, close } = await withShifts(owner);
  await open(tillA, 0);
  const shift = await open(tillB, 0);
  const { orderId } = await owner.send([water, burger, { id: fries, course: 2, held: true }], atTable);
  const orderIds = [orderId];
  await owner.post('/bills/pay', { orderIds, due: 13, amount: 5, tillId: tillB });

  await owner.post('/orders/write-off', { orderIds, reason: 'Walked out', tillId: tillB });

  const { orders } = await (await owner.listen('?view=kitchen')).next('snapshot');
  expect(orders[0]?.items.filter((item: Json) => item.status === 'cancelled')).toMatchObject([
    { item_title: 'Burger', cancel_unseen: true },
    { item_title: 'Fries', cancel_unseen: false },
  ]);
  expect(await owner.openOrders()).toEqual([]);
  expect((await close(shift, 0)).takings).toMatchObject([{ totals: { total: 5, paid: 5, writtenOff: 8 } }]);
});
