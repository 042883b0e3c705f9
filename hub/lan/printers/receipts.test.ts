import { expect, test } from 'vitest';
import { orderOf, STORE_NAME } from '#tests/support/owner.ts';
import { plugIn, printed, sell, setPrinting } from '#tests/support/printing.ts';
import { openCafe } from '#tests/support/restaurant.ts';

test('a receipt shows the invoice, the tax number, each tax with its rate and base, and the change', async () => {
  const { hub, owner } = await openCafe();
  const counter = await plugIn(owner, { role: 'receipt' });
  await owner.post('/settings/store-setting', {
    currency: 'EUR',
    taxNumber: 'IT123',
    timeZone: 'Europe/Rome',
  });
  await setPrinting(owner, { isEnablePrint: true });
  const wine = await owner.addItem({
    title: 'Rosé',
    price: 28.9,
    taxId: await owner.addTax('IVA', 22, 'inclusive'),
  });
  const coffee = await owner.addItem({
    title: 'Caffè',
    price: 1.25,
    taxId: await owner.addTax('IVA', 10, 'inclusive'),
  });
  const cash = (await owner.get('/pos/init')).paymentTypes.find(
    ({ kind }: { kind: string }) => kind === 'cash',
  );
  hub.setTime('2026-03-06T12:00:00Z');

  const { orderId } = await owner.send([wine.id, coffee.id]);
  const { invoiceId } = await owner.pay([orderId], { paymentTypeId: cash.id, tendered: 50 });

  const [receipt = ''] = await printed(owner, counter);
  expect(receipt.split('\n').map((line) => line.replace(/ {2,}/, ' | '))).toEqual(
    expect.arrayContaining([
      'Tax No. IT123',
      `Invoice ${(await owner.get(`/invoices/${invoiceId}/receipt`)).invoiceNo}`,
      '6 Mar 2026, 13:00',
      '1 x Rosé | 28.90',
      '1 x Caffè | 1.25',
      'Subtotal | 24.83',
      'IVA 22% incl. on 23.69 | 5.21',
      'IVA 10% incl. on 1.14 | 0.11',
      'Total | €30.15',
      'Cash | 50.00',
      'Change | 19.85',
    ]),
  );
});

test.for([
  ['header', 'Welcome in', null, 'Welcome in'],
  ['footer', 'Come again', null, 'Come again'],
  ['showNotes', true, false, 'Note: No salt'],
  ['showStoreDetails', true, false, `${STORE_NAME}\nTax No.`],
  ['showCustomerDetails', true, false, 'Customer: Sample Guest\n5550100123'],
] as const)(
  'the %s setting decides that part of a receipt, never the tax number',
  async ([name, on, off, part]) => {
    const { owner, fries } = await openCafe();
    const counter = await plugIn(owner, { role: 'receipt' });
    await owner.post('/settings/store-setting', { taxNumber: 'GB42' });
    await owner.post('/customers/add', { phone: '5550100123', name: 'Sample Guest' });
    for (const value of [on, off]) {
      await setPrinting(owner, { isEnablePrint: true, [name]: value });
      await sell(owner, [{ id: fries, notes: 'No salt' }], {
        customerType: 'CUSTOMER',
        customerId: '5550100123',
      });
      await printed(owner, counter);
    }
    expect(counter.texts().map((receipt) => receipt.includes(part))).toEqual([true, false]);
    expect(counter.texts().map((receipt) => receipt.includes('Tax No. GB42'))).toEqual([true, true]);
  },
);

test.for([
  { isEnablePrint: false, printToken: true, papers: [] },
  { isEnablePrint: true, printToken: false, papers: ['receipt'] },
  { isEnablePrint: true, printToken: true, papers: ['receipt', 'token 1', 'token 2'] },
])(
  'a paid and an unpaid order print $papers on the first receipt printer',
  async ({ papers, ...settings }) => {
    const { owner, fries } = await openCafe();
    const counter = await plugIn(owner, { role: 'receipt' });
    const spare = await plugIn(owner, { role: 'receipt' });
    await setPrinting(owner, settings);
    await owner.post(
      '/pos/create-order-and-invoice',
      orderOf([fries], { netTotal: 3, taxTotal: 0, total: 3 }),
    );
    await owner.send([fries]);
    const kinds = (await printed(owner, counter)).map((text) =>
      text.includes('Invoice') ? 'receipt' : `token ${/Your token\n(.*)/.exec(text)?.[1]}`,
    );
    expect(kinds).toEqual(papers);
    expect(spare.sheets).toEqual([]);
  },
);

test.for([
  { paperWidth: 57, pageFormat: 80, width: 32 },
  { paperWidth: 80, pageFormat: 57, width: 48 },
  { paperWidth: 80, pageFormat: 80, columns: 42, width: 42 },
] as const)('on $width columns a long name wraps and the price stays in its column', async (paper) => {
  const { owner } = await openCafe();
  const counter = await plugIn(owner, { ...paper, role: 'receipt' });
  await setPrinting(owner, { isEnablePrint: true, pageFormat: paper.pageFormat });
  const title = 'Slow roasted lamb shoulder with rosemary potatoes and minted peas';
  await sell(owner, [(await owner.addItem({ title, price: 1234.5 })).id]);

  const [receipt = ''] = await printed(owner, counter);
  const lines = receipt.split(`\n${'-'.repeat(paper.width)}\n`)[2]?.split('\n') ?? [];
  const priceAt = paper.width - '1,234.50'.length;
  expect(lines.map((line) => line.slice(priceAt)).filter(Boolean)).toEqual(['1,234.50']);
  expect(lines.map((line) => line.slice(4, priceAt).trim()).join(' ')).toBe(title);
});

test('a share is printed before paying as no receipt, and after with its discount, service, tip and rounding', async () => {
  const { owner, burger, atTable } = await openCafe();
  const counter = await plugIn(owner, { role: 'receipt' });
  await setPrinting(owner, { isEnablePrint: true, printToken: false });
  await owner.post('/settings/house-rules', { serviceRate: 10, cashRounding: 0.05 });
  const orderIds = [(await owner.send([burger], atTable)).orderId];
  await owner.post('/orders/discount', { orderIds, percent: 10, reason: 'Regular' });
  await owner.post('/bills/split', { orderIds, plan: { by: 'even', ways: 2 } });
  const shareId = (await owner.openOrders())[0].shares[1].id;
  const lastSlip = async () =>
    (await printed(owner, counter))
      .at(-1)
      ?.split('\n')
      .map((line) => line.trim().replace(/ {2,}/, ' | '));
  const bill = [
    'Share 2 of 2',
    'Part Burger | 4.00',
    'Discount | -0.40',
    'Service charge | 0.36',
    'Total | $3.96',
  ];

  await owner.post('/bills/print', { orderIds, shareId });
  expect(await lastSlip()).toEqual(
    expect.arrayContaining([expect.stringContaining('NOT A RECEIPT'), ...bill]),
  );
  const paymentTypeId = (await owner.get('/orders/init')).paymentTypes[0].id;
  await owner.post('/bills/pay', { orderIds, shareId, due: 3.96, paymentTypeId, tip: 0.5, tendered: 5 });
  expect(await lastSlip()).toEqual(
    expect.arrayContaining([...bill, 'Tip | 0.50', 'Rounding | -0.01', 'Cash | 5.00', 'Change | 0.55']),
  );
  await expect(owner.post('/bills/print', { orderIds, shareId })).rejects.toThrow(
    '409: That share has been paid',
  );
});
