import { expect, test } from 'vitest';
import { APPROVAL_HEADER, approvalOf } from '#shared/access/approval.ts';
import type { Json } from '#tests/support/client.ts';
import { hire } from '#tests/support/pins.ts';
import { plugIn, printed, setPrinting } from '#tests/support/printing.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const reason = 'Cold';

/** Three pies of 10.05 with 5% added, and fries: 33.15 and 1.51 tax, paid in cash. */
async function afterASale() {
  const cafe = await openCafe();
  const { owner, fries, atTable } = cafe;
  const pie = await owner.addItem({
    title: 'Pie',
    price: 10.05,
    taxId: await owner.addTax('GST', 5, 'exclusive'),
  });
  const cash = (await owner.get('/pos/init')).paymentTypes.find(({ kind }: Json) => kind === 'cash');
  const { orderId } = await owner.send([{ id: pie.id, quantity: 3 }, fries], atTable);
  const { invoiceId, invoiceNo } = await owner.pay([orderId], { paymentTypeId: cash.id });
  const [pies] = (await owner.openOrder(orderId)).items;
  return { ...cafe, orderId, invoiceId, invoiceNo, pies, path: `/invoices/${invoiceId}/refund` };
}

test('refunds by item, by amount and of the rest add up to the invoice, and the report follows', async () => {
  const { owner, path, pies } = await afterASale();

  const one = await owner.post(path, { reason, lines: [{ lineId: pies.id, quantity: 1 }] });
  expect(one).toMatchObject({
    subtotal: 10.05,
    taxTotal: 0.5,
    total: 10.55,
    payments: [{ kind: 'cash', amount: 10.55 }],
  });
  expect(await owner.post(path, { reason, amount: 5 })).toMatchObject({ subtotal: 4.79, taxTotal: 0.21 });
  expect(await owner.get('/reports?type=today')).toMatchObject({
    revenueTotal: 19.11,
    taxTotal: 0.8,
    creditedTotal: 15.55,
  });

  expect(await owner.post(path, { reason })).toMatchObject({ total: 19.11, taxTotal: 0.8 });
  expect(await owner.get('/reports?type=today')).toMatchObject({
    revenueTotal: 0,
    byTax: [{ base: 0, amount: 0 }],
    byItem: [
      { quantity: 0, total: 0 },
      { quantity: 0, total: 0 },
    ],
    byPaymentType: [{ total: 0 }],
  });
  expect((await owner.get('/audit?kind=refund')).map(({ amount }: Json) => amount)).toEqual([
    19.11, 5, 10.55,
  ]);
  expect((await owner.try('POST', path, { reason })).status).toBe(409);
});

test('a refund that cannot be right is refused with its cause, and two at once cannot pass the invoice', async () => {
  const { owner, path, pies } = await afterASale();
  const line = { lineId: pies.id, quantity: 2 };
  for (const [body, status, words] of [
    [{ amount: 1 }, 400, 'Give a reason.'],
    [{ reason, amount: 0 }, 400, 'above zero'],
    [{ reason, amount: 1.005 }, 400, 'too many decimals'],
    [{ reason, amount: 34.67 }, 409, 'Only $34.66'],
    [{ reason, amount: 1, lines: [line] }, 400, 'not both'],
    [{ reason, lines: [line, line] }, 400, 'twice'],
    [{ reason, lines: [{ ...line, quantity: 4 }] }, 409, 'only 3'],
    [{ reason, lines: [{ lineId: 'other' }] }, 409, 'not on invoice'],
    [{ reason, paymentTypeId: 'other' }, 409, 'that payment type'],
  ] as const) {
    expect(await owner.try('POST', path, body)).toMatchObject({
      status,
      body: { message: expect.stringContaining(words) },
    });
  }

  const both = await Promise.all([1, 2].map(() => owner.try('POST', path, { reason, amount: 20 })));
  expect(both.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  expect(await owner.get(`${path}able`)).toMatchObject({ left: 14.66, creditNotes: [{ total: 20 }] });
});

test("a cashier finds today's sale, and refunds it only with a manager's PIN, once however often it is sent", async () => {
  const { hub, owner, path, invoiceId, invoiceNo } = await afterASale();
  const manager = await hire(owner, { name: 'Sample Manager', pin: '4821', designation: 'Manager' });
  const cashier = await owner.addStaff(['POS']);
  for (const q of ['', '1', 'table g1', invoiceNo])
    expect(await cashier.get(`/invoices/today?q=${q}`)).toMatchObject([{ invoiceId, tokens: ['1'] }]);
  expect(await cashier.get('/invoices/today?q=2')).toEqual([]);

  expect((await cashier.try('POST', path, { reason, amount: 2 })).status).toBe(403);
  const approved = { [APPROVAL_HEADER]: approvalOf(manager.userId, manager.pin), 'idempotency-key': 'one' };
  const first = await cashier.post(path, { reason, amount: 2 }, approved);
  expect(await cashier.post(path, { reason, amount: 2 }, approved)).toEqual(first);
  expect(await owner.get('/audit?kind=refund')).toMatchObject([
    { amount: 2, reason, by: 'Test Staff', approvedBy: 'Sample Manager' },
  ]);

  hub.passTime(24 * 3_600_000);
  expect(await cashier.get('/invoices/today?q=1')).toEqual([]);
});

test('cancelling a paid item after a refund gives back only what is left of it', async () => {
  const { owner, path, pies } = await afterASale();
  await owner.post(path, { reason, lines: [{ lineId: pies.id, quantity: 2 }] });
  await owner.post(`/orders/update-status/${pies.id}`, { status: 'cancelled' });
  expect(await owner.get(`${path}able`)).toMatchObject({
    left: 3,
    creditNotes: [{ total: 21.11 }, { total: 10.55 }],
  });
});

test('cash goes back in coins that exist, and the credit note is printed', async () => {
  const { owner, path, invoiceNo } = await afterASale();
  const counter = await plugIn(owner, { role: 'receipt' });
  await setPrinting(owner, { isEnablePrint: true });
  await owner.post('/settings/house-rules', { cashRounding: 0.05 });

  const { creditNoteId, creditNoteNo } = await owner.post(path, { reason, amount: 4.68 });
  await owner.post(`/credit-notes/${creditNoteId}/print`);

  const [note = '', copy] = (await printed(owner, counter)).filter((text) => text.includes(creditNoteNo));
  expect(note.split('\n').map((line) => line.replace(/ {2,}/, ' | '))).toEqual(
    expect.arrayContaining([
      `For invoice ${invoiceNo}`,
      'Reason: Cold',
      'Refunded | $4.68',
      'Cash rounding | 0.02',
      'Given back: Cash | 4.70',
    ]),
  );
  expect(copy).toContain('REPRINT');
});

test('money goes back to no type beyond what it paid, and a shared dish is credited on each invoice', async () => {
  const { owner, burger, water, atTable } = await openCafe();
  const [cash, card] = (await owner.get('/orders/init')).paymentTypes.map(({ id }: Json) => id);
  const { orderId } = await owner.send([burger, water], atTable);
  const orderIds = [orderId];
  await owner.post('/bills/split', { orderIds, plan: { by: 'even', ways: 2 } });
  const { shares, items } = await owner.openOrder(orderId);
  const [first, second] = shares.map(({ id }: Json) => id);
  await owner.post('/bills/pay', {
    orderIds,
    shareId: first,
    due: 5,
    amount: 3,
    tip: 1,
    paymentTypeId: card,
  });
  await owner.post('/bills/pay', { orderIds, shareId: first, due: 2, paymentTypeId: cash });
  await owner.post('/bills/pay', { orderIds, shareId: second, due: 5, paymentTypeId: card });

  const { payments } = await owner.post(`/invoices/${first}/refund`, {
    reason,
    amount: 2.5,
    paymentTypeId: cash,
  });
  expect(payments).toMatchObject([
    { kind: 'cash', amount: 2 },
    { kind: 'card', amount: 0.5 },
  ]);

  await owner.post(`/orders/update-status/${items[0].id}`, { status: 'cancelled' });
  expect(await owner.get(`/invoices/${first}/refundable`)).toMatchObject({
    left: 0.5,
    payments: [{ kind: 'card', amount: 0.5 }],
  });
  expect(await owner.get(`/invoices/${second}/refundable`)).toMatchObject({
    left: 1,
    creditNotes: [{ total: 4 }],
  });
});
