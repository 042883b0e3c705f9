import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { openCafe } from '#tests/support/restaurant.ts';
import { withShifts } from '#tests/support/shifts.ts';

const MINUTE = 60_000;
const cents = (rows: Json[], amountOf: (row: Json) => number) =>
  rows.reduce((all, row) => all + Math.round(amountOf(row) * 100), 0);

test('over a mixed evening the Z reports, the invoices and Reports agree to the cent', async () => {
  const { hub, owner, burger, fries, water, atTable } = await openCafe({ timeZone: 'UTC' });
  const evening = new Date(Date.now() + 24 * 60 * MINUTE).setUTCHours(18, 0, 0, 0);
  hub.setTime(evening);
  const rules = { tips: true, splitBills: true, discounts: true, cashRounding: 0.05, serviceRate: 12.5 };
  const { tillA, tillB, cash, card, open, sell, close, replay } = await withShifts(owner, rules);
  const dish = async (title: string, price: number, ...tax: Parameters<typeof owner.addTax>) =>
    (await owner.addItem({ title, price, taxId: await owner.addTax(...tax) })).id;
  const pie = await dish('Pie', 13.98, 'Sales tax', 5, 'exclusive');
  const wine = await dish('Wine', 28.9, 'VAT', 22, 'inclusive');
  const waiter = await owner.addStaff(['POS']);
  const summary = (orderIds: string[]) => owner.post('/orders/complete-order-payment-summary', { orderIds });

  // 14.68 in cash is 14.70, and part of the burger and fries is paid before the shift changes.
  const pieSale = await sell(pie, tillA);
  const early = await open(tillA, 100);
  const slow = [(await owner.send([burger, fries])).orderId];
  await owner.post('/bills/pay', {
    orderIds: slow,
    due: 11,
    amount: 5,
    paymentTypeId: cash,
    tillId: tillA,
    tip: 1,
  });
  hub.passTime(30 * MINUTE);
  const first = await close(early, 120.7);
  expect(first).toMatchObject({
    drawer: { expected: 120.7 },
    takings: [{ totals: { total: 14.68, paid: 19.68, rounding: 0.02, tips: 1 } }],
    looseEnds: { unpaidOrders: [{ total: 6 }] },
  });

  const [a, b] = [await open(tillA, 100), await open(tillB, 50)];
  await waiter.post('/bills/pay', { orderIds: slow, due: 6, paymentTypeId: card, tillId: tillB });
  const orderIds = [(await waiter.send([pie, wine, burger], atTable)).orderId];
  await owner.post('/orders/discount', { orderIds, percent: 10, reason: 'A long wait' });
  await waiter.post('/bills/split', { orderIds, plan: { by: 'even', ways: 3 } });
  const { shares } = (await summary(orderIds)).orders[0];
  for (const [place, payment] of [
    { paymentTypeId: cash, tillId: tillA, tip: 2 },
    { paymentTypeId: card, tillId: tillA, tip: 3.33 },
    { paymentTypeId: cash, tillId: tillB },
  ].entries())
    await waiter.post('/bills/pay', {
      orderIds,
      shareId: shares[place].id,
      due: shares[place].total,
      ...payment,
    });
  await owner.post(`/invoices/${shares[1].id}/refund`, { amount: 4.01, reason: 'Corked', tillId: tillA });
  await owner.post(`/invoices/${pieSale.invoiceId}/refund`, { reason: 'Cold', tillId: tillB });
  const comped = [(await owner.send([water])).orderId];
  await owner.post('/orders/discount', { orderIds: comped, comp: true, reason: 'A regular' });
  await owner.pay(comped, { tillId: tillB });
  const walkOut = [(await owner.send([wine])).orderId];
  await owner.post('/orders/write-off', { orderIds: walkOut, reason: 'Walked out', tillId: tillB });
  hub.passTime(30 * MINUTE);
  const [, lastOfB] = [await close(a, 0), await close(b, 0)];
  await replay(fries, 'A1', evening + MINUTE);

  // 50.88 less 10%, with 12.5% service and 5% on the pie, is 52.22.
  expect(shares.map(({ total }: Json) => total)).toEqual([17.41, 17.41, 17.4]);
  const zs = await Promise.all([early, a, b].map((id) => owner.get(`/shifts/${id}`)));
  expect(zs.map(({ drawer }) => drawer.expected)).toEqual([120.7, 119.4, 52.7]);
  expect(lastOfB.takings).toMatchObject([{ invoices: 3, creditNotes: 1, totals: { writtenOff: 28.9 } }]);

  const takings: Json[] = zs.flatMap((z) => [...z.takings, ...(z.late?.takings ?? [])]);
  const inZs = (name: string) => cents(takings, ({ totals }) => totals[name]) / 100;
  const report = await owner.get('/reports?type=today');
  const invoices: Json[] = await owner.get('/invoices');
  expect(report).toMatchObject({
    revenueTotal: inZs('total'),
    netRevenue: inZs('subtotal'),
    taxTotal: inZs('taxTotal'),
    creditedTotal: inZs('refunded'),
    writtenOffTotal: inZs('writtenOff'),
    discountTotal: inZs('discounts'),
    serviceTotal: inZs('service'),
    tipsTotal: inZs('tips'),
    roundingTotal: inZs('rounding'),
  });
  expect([inZs('total'), inZs('paid'), inZs('tips'), inZs('discounts')]).toEqual([62.21, 62.21, 6.33, 7.09]);
  expect(cents(invoices, ({ total }) => total) / 100).toBe(inZs('invoiced'));
  expect(invoices).toHaveLength(takings.reduce((count, each) => count + each.invoices, 0));
  for (const [list, name, figure] of [
    ['byTax', 'title', 'amount'],
    ['byTax', 'title', 'base'],
    ['byPaymentType', 'title', 'total'],
    ['byStaff', 'name', 'total'],
  ] as const) {
    expect(report[list].length).toBeGreaterThan(1);
    for (const line of report[list]) {
      const parts = takings.flatMap((each) => each[list]).filter((part) => part[name] === line.title);
      expect(cents(parts, (part) => part[figure]) / 100, `${list} ${line.title}`).toBe(line[figure]);
    }
  }
  expect(await owner.get('/shifts')).toMatchObject({ outside: 0 });
});
