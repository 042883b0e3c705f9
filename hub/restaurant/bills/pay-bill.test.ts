import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { orderOf } from '#tests/support/owner.ts';
import { openCafe, openRestaurant } from '#tests/support/restaurant.ts';

const PAY_AND_SEND = '/pos/create-order-and-invoice';
const PAY_AND_COMPLETE = '/orders/complete-and-pay-order';

test.each([
  [
    'EUR',
    [
      [28.9, 1, 22, 'inclusive'],
      [1.25, 1, 10, 'inclusive'],
    ],
    [24.83, 5.32, 30.15],
  ],
  [
    'EUR',
    [
      [1.48, 4, 21, 'exclusive'],
      [1.52, 1, 21, 'exclusive'],
      [1.54, 1, 21, 'exclusive'],
      [0.39, 1, 21, 'exclusive'],
    ],
    [9.37, 1.97, 11.34],
  ],
  ['USD', [[349, 1, 8.25, 'exclusive']], [349, 28.79, 377.79]],
  ['USD', [[20.1, 1, 5, 'exclusive']], [20.1, 1.01, 21.11]],
  ['JPY', [[1080, 1, 8, 'inclusive']], [1000, 80, 1080]],
  ['KWD', [[1.25, 1, 5, 'exclusive']], [1.25, 0.063, 1.313]],
] as const)(
  'in %s, %j is %j on the summary, the invoice and the receipt',
  async (currency, sold, [subtotal, taxTotal, total]) => {
    const { owner } = await openRestaurant({ currency });
    const taxes = new Map<number, string>();
    const lines = [];
    for (const [price, quantity, rate, type] of sold) {
      taxes.set(rate, taxes.get(rate) ?? (await owner.addTax(`Tax ${rate}`, rate, type)));
      lines.push({
        id: (await owner.addItem({ title: `Dish ${price}`, price, taxId: taxes.get(rate) })).id,
        quantity,
      });
    }
    const orderIds = [(await owner.send(lines)).orderId];
    expect(await owner.post('/orders/complete-order-payment-summary', { orderIds })).toMatchObject({
      subtotal,
      taxTotal,
      total,
    });
    const { invoiceId } = await owner.pay(orderIds);
    expect(await owner.get('/invoices')).toMatchObject([
      { invoice_id: invoiceId, sub_total: subtotal, tax_total: taxTotal, total },
    ]);
    expect(await owner.get(`/invoices/${invoiceId}/receipt`)).toMatchObject({ subtotal, taxTotal, total });
  },
);

test("totals that differ from the hub's get the right ones back, and nothing is stored", async () => {
  const { owner, burger } = await openCafe();
  const answer = await owner.try(
    'POST',
    PAY_AND_SEND,
    orderOf([burger], { netTotal: 0.01, taxTotal: 0, total: 0.01 }),
  );
  expect(answer).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('$8.00'), subtotal: 8, taxTotal: 0, total: 8 },
  });
  expect([await owner.get('/orders'), await owner.get('/invoices')]).toEqual([[], []]);
  const sold = await owner.post(PAY_AND_SEND, orderOf([burger], { netTotal: 8, taxTotal: 0, total: 8 }));
  expect(sold).toMatchObject({ tokenNo: 1, invoiceNo: 'A-000001' });
});

test('cash gives change, a card does not, and a payment with no type is unspecified', async () => {
  const { owner, burger } = await openCafe();
  const [cash, card] = (await owner.get('/orders/init')).paymentTypes.map(({ id }: Json) => id);
  const sell = (payment: object) =>
    owner.try('POST', PAY_AND_SEND, orderOf([burger], { netTotal: 8, taxTotal: 0, total: 8, ...payment }));
  const paymentsOf = async ({ body }: Json) =>
    (await owner.get(`/invoices/${body.invoiceId}/receipt`)).payments;

  expect(await paymentsOf(await sell({ paymentTypeId: cash, tendered: 20 }))).toEqual([
    { title: 'Cash', kind: 'cash', amount: 8, tendered: 20, change: 12 },
  ]);
  expect(await paymentsOf(await sell({}))).toMatchObject([{ title: null, kind: 'unspecified' }]);
  for (const [payment, cause] of [
    [{ paymentTypeId: cash, tendered: 7.99 }, 'less than the total'],
    [{ paymentTypeId: cash, tendered: 1e300 }, 'too large'],
    [{ paymentTypeId: card, tendered: 20 }, 'gives no change'],
    [{ paymentTypeId: 'barter' }, 'no payment type'],
  ] as const) {
    expect(await sell(payment)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(cause) },
    });
  }
});

test('two tills paying one table make one invoice', async () => {
  const { owner, burger, fries, atTable } = await openCafe();
  const orderIds = [
    (await owner.send([burger], atTable)).orderId,
    (await owner.send([fries], atTable)).orderId,
  ];
  await owner.post('/orders/deliver-all', { orderIds });
  const tills = [owner, await owner.addStaff(['POS'])];
  const answers = await Promise.all(
    tills.map((till) =>
      till.try('POST', PAY_AND_COMPLETE, { orderIds, subTotal: 11, taxTotal: 0, total: 11 }),
    ),
  );

  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  expect(await owner.get('/invoices')).toMatchObject([
    { total: 11, table_title: 'G1', orders: [{ token_no: 1 }, { token_no: 2 }] },
  ]);
});

test('Pay & Complete charges only the unpaid order, and takes nothing while food is undelivered', async () => {
  const { owner, burger, fries, atTable } = await openCafe();
  const orderIds = [
    (await owner.send([burger], atTable)).orderId,
    (await owner.send([fries], atTable)).orderId,
  ];
  await owner.pay(orderIds.slice(0, 1));
  await expect(owner.pay(orderIds, {}, PAY_AND_COMPLETE)).rejects.toThrow('409: All items must be delivered');
  await owner.post('/orders/deliver-all', { orderIds });
  expect(await owner.pay([...orderIds, ...orderIds], {}, PAY_AND_COMPLETE)).toMatchObject({
    total: 3,
    invoiceNo: 'A-000002',
  });
  expect(await owner.get('/orders')).toEqual([]);
});

test('an open order and an invoice stay as sold when price, tax, currency and store change and the item goes', async () => {
  const { owner } = await openRestaurant();
  const taxId = await owner.addTax('Sales tax', 5, 'exclusive');
  const { id } = await owner.addItem({ title: 'Pie', price: 10, taxId });
  const [paid, open] = [await owner.send([id]), await owner.send([id])];
  const { invoiceId } = await owner.pay([paid.orderId]);

  await owner.post(`/menu-items/update/${id}`, { title: 'Tart', price: 99, taxId });
  await owner.post(`/settings/taxes/${taxId}/update`, { title: 'VAT', rate: 20, type: 'inclusive' });
  await owner.post('/settings/store-setting', { currency: 'JPY', storeName: 'Renamed' });
  const inYen = await owner.send([id]);
  await owner.delete(`/menu-items/delete/${id}`);

  const asSold = {
    currency: 'USD',
    total: 10.5,
    lines: [{ title: 'Pie' }],
    taxes: [{ title: 'Sales tax', rate: 5, base: 10, amount: 0.5 }],
  };
  expect(await owner.get(`/invoices/${invoiceId}/receipt`)).toMatchObject({
    ...asSold,
    storeSettings: { store_name: 'Test Kitchen' },
  });
  await expect(owner.pay([open.orderId, inYen.orderId])).rejects.toThrow(
    '409: These orders were sold in USD and JPY',
  );
  expect(await owner.get(`/invoices/${(await owner.pay([open.orderId])).invoiceId}/receipt`)).toMatchObject(
    asSold,
  );
});

test("cancelling what is paid for needs a manager, and credits exactly the invoice's own amounts", async () => {
  const { owner } = await openRestaurant();
  const { id } = await owner.addItem({
    title: 'Pie',
    price: 10.05,
    taxId: await owner.addTax('Sales tax', 5, 'exclusive'),
  });
  const { orderId } = await owner.send([id, id]);
  const { invoiceId } = await owner.pay([orderId]);
  const cancelItem = `/orders/update-status/${(await owner.openOrder(orderId)).items[1].id}`;

  expect(
    (await (await owner.addStaff(['POS'])).try('POST', cancelItem, { status: 'cancelled' })).status,
  ).toBe(403);
  await owner.post(cancelItem, { status: 'cancelled' });
  expect((await owner.try('POST', cancelItem, { status: 'cancelled' })).status).toBe(409);
  await owner.post('/orders/cancel', { orderIds: [orderId] });

  expect(await owner.get(`/invoices/${invoiceId}/receipt`)).toMatchObject({
    total: 21.11,
    creditNotes: [
      { creditNoteNo: 'CN-A-000001', total: 10.55 },
      { creditNoteNo: 'CN-A-000002', total: 10.56 },
    ],
  });
  expect(await owner.get('/invoices')).toMatchObject([{ total: 21.11, credited: 21.11 }]);
});
