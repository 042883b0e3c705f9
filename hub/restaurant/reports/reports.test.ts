import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const cents = (amount: number) => Math.round(amount * 100);
const sumOf = (rows: Json[], field: string) => rows.reduce((total, row) => total + cents(row[field]), 0);
const period = (from: string, to = from) => `type=custom&from=${from}&to=${to}`;

async function openTrattoria() {
  const cafe = await openCafe({ timeZone: 'Europe/Rome', currency: 'EUR' });
  const { hub, owner } = cafe;
  const categoryId = (await owner.post('/settings/categories/add', { title: 'Mains' })).id;
  const pasta = (
    await owner.addItem({
      title: 'Pasta',
      price: 10.05,
      categoryId,
      taxId: await owner.addTax('Added', 5, 'exclusive'),
    })
  ).id;
  const wine = (
    await owner.addItem({
      title: 'Wine',
      price: 28.9,
      taxId: await owner.addTax('Included', 22, 'inclusive'),
    })
  ).id;
  const sellAt = async (time: string, lines: string[], payment = {}, details = {}) => {
    hub.setTime(time);
    const { orderId } = await owner.send(lines, details);
    await owner.pay([orderId], payment);
    return orderId;
  };
  return { ...cafe, pasta, wine, sellAt };
}

test('a report equals its invoices to the cent, past midnight and across the night the clocks go back', async () => {
  const { hub, owner, pasta, wine, sellAt } = await openTrattoria();
  const [cash] = (await owner.get('/orders/init')).paymentTypes;
  await sellAt('2025-10-25T03:59+02:00', [wine]);
  await sellAt('2025-10-25T23:00+02:00', [pasta, pasta, wine], { paymentTypeId: cash.id });
  await sellAt('2025-10-26T02:30+02:00', [pasta]);
  await sellAt('2025-10-26T02:30+01:00', [wine, pasta]);
  await sellAt('2025-10-26T04:00+01:00', [pasta]);
  await sellAt('2025-11-01T01:30+01:00', [wine]);
  await sellAt('2025-11-02T12:00+01:00', [pasta]);

  const periods = [
    period('2025-10-25'),
    period('2025-10-24', '2025-10-26'),
    'type=last_month',
    'type=today',
    period('0001-01-01', '9999-12-31'),
  ];
  // The second time, from the roll-ups that the first one made.
  for (const query of [...periods, ...periods]) {
    const [report, invoices] = [await owner.get(`/reports?${query}`), await owner.get(`/invoices?${query}`)];
    expect(report.ordersCount).toBe(invoices.length);
    expect([report.netRevenue, report.taxTotal, report.revenueTotal].map(cents)).toEqual(
      ['sub_total', 'tax_total', 'total'].map((field) => sumOf(invoices, field)),
    );
    for (const table of ['byDay', 'byHour', 'byItem', 'byCategory', 'byStaff', 'byPaymentType']) {
      expect(sumOf(report[table], 'total')).toBe(cents(report.revenueTotal));
    }
    expect(sumOf(report.byTax, 'amount')).toBe(cents(report.taxTotal));
  }

  await hub.restart();
  const night = await owner.get(`/reports?${period('2025-10-25')}`);
  expect(night).toMatchObject({
    ordersCount: 3,
    revenueTotal: 100.01,
    averageOrderValue: 33.34,
    byDay: [{ day: '2025-10-25', invoices: 3 }],
    byItem: [
      { title: 'Wine', quantity: 2, total: 57.8 },
      { title: 'Pasta', quantity: 4, total: 42.21 },
    ],
    byCategory: [{ title: null }, { title: 'Mains' }],
    byPaymentType: [
      { title: 'Cash', total: 50.01 },
      { title: null, payments: 2, total: 50 },
    ],
    byTax: [
      { title: 'Included', rate: 22, base: 47.38, amount: 10.42 },
      { title: 'Added', base: 40.2, amount: 2.01 },
    ],
    topSellingItems: [
      { title: 'Pasta', orders_count: 4 },
      { title: 'Wine', orders_count: 2 },
    ],
  });
  expect(night.byHour.filter(({ invoices }: Json) => invoices > 0)).toMatchObject([
    { hour: 23, invoices: 1 },
    { hour: 2, invoices: 2 },
  ]);
});

test("cancelling last month's order takes it out of that month's count, and its money out of today's", async () => {
  const { hub, owner, wine, sellAt } = await openTrattoria();
  const orderId = await sellAt('2025-05-31T20:00+02:00', [wine]);
  hub.setTime('2025-06-01T10:00+02:00');
  expect(await owner.get('/reports?type=last_month')).toMatchObject({ ordersCount: 1, revenueTotal: 28.9 });

  await owner.post('/orders/cancel', { orderIds: [orderId] });
  expect(await owner.get('/reports?type=last_month')).toMatchObject({
    ordersCount: 0,
    revenueTotal: 28.9,
    topSellingItems: [],
  });
  expect(await owner.get('/reports?type=today')).toMatchObject({
    revenueTotal: -28.9,
    taxTotal: -5.21,
    creditedTotal: 28.9,
    byPaymentType: [{ total: -28.9 }],
  });
  expect(await owner.get('/reports?type=last_7days')).toMatchObject({
    revenueTotal: 0,
    byItem: [{ quantity: 0, total: 0 }],
  });
});

test('roll-ups are made again when the log that would correct them is gone, or the time zone changes', async () => {
  const { hub, owner, wine, sellAt, tenantId } = await openTrattoria();
  await sellAt('2025-05-01T20:00+02:00', [wine]);
  hub.setTime('2025-05-02T10:00+02:00');
  await owner.get('/reports?type=yesterday');
  await sellAt('2025-05-01T20:30+02:00', [wine]);
  hub.setTime('2025-05-02T10:00+02:00');
  await hub.database.trimLog(tenantId, Infinity, 1000);
  expect((await owner.get('/reports?type=yesterday')).byHour).toContainEqual(
    expect.objectContaining({ hour: 20, invoices: 2 }),
  );

  await owner.post('/settings/store-setting', { timeZone: 'Europe/London' });
  expect((await owner.get('/reports?type=yesterday')).byHour).toContainEqual(
    expect.objectContaining({ hour: 19, invoices: 2 }),
  );
});

test('customers are new on the day they are added, and repeated once they come back on another', async () => {
  const { hub, owner, wine, sellAt } = await openTrattoria();
  const regular = { customerType: 'CUSTOMER', customerId: '5550000001' };
  hub.setTime('2025-05-01T12:00+02:00');
  await owner.post('/customers/add', { phone: regular.customerId, name: 'Sample Regular' });
  for (const time of ['01T12', '01T20', '02T12', '03T12'])
    await sellAt(`2025-05-${time}:00+02:00`, [wine], {}, regular);
  expect(await owner.get(`/reports?${period('2025-05-01')}`)).toMatchObject({
    newCustomers: 1,
    repeatedCustomers: 0,
    totalCustomers: 1,
  });
  expect(await owner.get(`/reports?${period('2025-05-02', '2025-05-03')}`)).toMatchObject({
    newCustomers: 0,
    repeatedCustomers: 1,
  });
});

test('a report never mixes currencies, and refuses a period that makes no sense', async () => {
  const { owner, fries, sellAt } = await openTrattoria();
  await sellAt('2025-05-01T12:00+02:00', [fries]);
  await owner.post('/settings/store-setting', { currency: 'JPY' });
  await sellAt('2025-05-01T13:00+02:00', [fries, fries]);
  expect(await owner.get('/reports')).toMatchObject({
    currency: 'JPY',
    revenueTotal: 6,
    otherCurrencies: ['EUR'],
  });
  expect(await owner.get('/reports?currency=EUR')).toMatchObject({
    revenueTotal: 3,
    otherCurrencies: ['JPY'],
  });
  for (const query of [
    'type=custom',
    period('2025-05-02', '2025-05-01'),
    period('2025-02-30'),
    'type=ever',
  ]) {
    expect((await owner.try('GET', `/reports?${query}`)).status).toBe(400);
  }
});
