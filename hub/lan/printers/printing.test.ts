import { randomUUID } from 'node:crypto';
import dns from 'node:dns';
import { isIP } from 'node:net';
import { createCanvas } from '@napi-rs/canvas';
import { expect, onTestFinished, test, vi } from 'vitest';
import { KEEP_MS } from '#core/changes/prune.ts';
import { orderOf, STORE_NAME, type Owner } from '#tests/support/owner.ts';
import { plugInPrinter, type PrinterDetails, type TestPrinter } from '#tests/support/printer.ts';
import { openCafe } from '#tests/support/restaurant.ts';

async function plugIn(owner: Owner, details: PrinterDetails) {
  const printer = await plugInPrinter(owner, details);
  onTestFinished(printer.switchOff);
  return printer;
}

/** Everything on the printer's paper, once no job waits anywhere. */
async function printed(owner: Owner, printer: TestPrinter) {
  await expect
    .poll(async () => (await owner.get('/printers')).filter(({ queued }: { queued: number }) => queued > 0))
    .toEqual([]);
  return printer.texts();
}

const setPrinting = (owner: Owner, settings: object) => owner.post('/settings/print-setting', settings);

async function sell(owner: Owner, ...[lines, details]: Parameters<Owner['send']>) {
  const { orderId } = await owner.send(lines, details);
  return { orderId, ...(await owner.pay([orderId])) };
}

test('every kitchen printer gets the ticket, with its notes and without the water', async () => {
  const { hub, owner, burger, double, cheese, water, atTable } = await openCafe();
  const grill = await plugIn(owner, { role: 'kitchen', paperWidth: 57 });
  const pass = await plugIn(owner, { role: 'kitchen' });
  await owner.post('/settings/store-setting', { timeZone: 'America/Mexico_City' });
  await setPrinting(owner, { showNotes: false, isEnablePrint: false });
  hub.setTime('2026-03-07T05:00:00Z');

  const line = { id: burger, quantity: 2, variant_id: double, addons_ids: [cheese], notes: 'No nuts' };
  await owner.send([line, water], atTable);

  const [ticket = ''] = await printed(owner, grill);
  expect(ticket.split('\n')).toEqual([
    '1',
    'Table G1',
    'Garden',
    '-'.repeat(32),
    '2 x Burger (Double)',
    '    + Cheese',
    '    Note: No nuts',
    '-'.repeat(32),
    '6 Mar 2026, 23:00',
  ]);
  expect(grill.sheets[0]?.lines[0]).toMatchObject({ align: 'center', spans: [{ width: 4, bold: true }] });
  expect(pass.texts()).toEqual([expect.stringContaining('2 x Burger (Double)')]);
});

test('water makes no ticket, and a second round prints only the new items', async () => {
  const { owner, burger, fries, water, atTable } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  for (const item of [water, fries, burger]) await owner.send([item], atTable);
  const dishes = (await printed(owner, kitchen)).map((ticket) => ticket.match(/1 x .*/g));
  expect(dishes).toEqual([['1 x Fries'], ['1 x Burger']]);
});

test('with three screens open, one ticket prints', async () => {
  const { owner, fries } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  const screens = await Promise.all(
    ['orders', 'kitchen', 'kitchen'].map((view) => owner.listen(`?view=${view}`)),
  );

  await owner.send([fries]);

  for (const screen of screens) await screen.next('new_order');
  expect(await printed(owner, kitchen)).toHaveLength(1);
});

test('with no answer from DNS, only a printer that goes by a name waits', async () => {
  const { owner, fries } = await openCafe();
  const { lookup } = dns;
  const asked = new Set<string>();
  const silent = vi.spyOn(dns, 'lookup').mockImplementation((name: string, ...rest: unknown[]) => {
    if (isIP(name)) Reflect.apply(lookup, dns, [name, ...rest]);
    else asked.add(name);
  });
  onTestFinished(() => silent.mockRestore());
  const named = { title: 'Bar', host: 'bar.invalid', port: 9100, role: 'kitchen', paperWidth: 80 };
  await owner.post('/printers/add', named);
  const [kitchen, screen] = [await plugIn(owner, { role: 'kitchen' }), await owner.listen()];

  await owner.send([fries]);

  await screen.next('new_order');
  await expect.poll(kitchen.texts).toHaveLength(1);
  await expect.poll(() => [...asked]).toEqual(['bar.invalid']);
  await owner.delete(`/printers/${(await owner.get('/printers'))[0].id}/delete`);
});

test('an order sent again after a lost reply prints once', async () => {
  const { owner, burger } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  const order = orderOf([burger], { orderId: randomUUID() });
  for (const key of ['first', 'first', 'second'])
    await owner.post('/pos/create-order', order, { 'Idempotency-Key': key });
  expect(await printed(owner, kitchen)).toHaveLength(1);
});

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

test('only the Hindi line and the rupee total print as pictures', async () => {
  const { owner, fries } = await openCafe();
  const counter = await plugIn(owner, { role: 'receipt' });
  await owner.post('/settings/store-setting', { currency: 'INR' });
  await setPrinting(owner, { isEnablePrint: true });
  await sell(owner, [(await owner.addItem({ title: 'पनीर टिक्का', price: 250 })).id, fries]);

  const [receipt = ''] = await printed(owner, counter);
  expect(receipt).toMatch(/-\n\[picture\]\n1 x Fries +3\.00\n/);
  expect(receipt).toMatch(/Subtotal +253\.00\n\[picture\]\n/);
  expect(receipt).not.toContain('?');
  const picture = counter.sheets[0]?.lines.find((line) => line.kind === 'picture');
  expect(picture?.width).toBe(576);
  expect(Buffer.from(picture?.dots ?? '', 'base64').some(Boolean)).toBe(true);
});

test('a receipt is headed by the logo, with its grey dithered', async () => {
  const { owner, fries } = await openCafe();
  const counter = await plugIn(owner, { role: 'receipt' });
  await setPrinting(owner, { isEnablePrint: true });
  const grey = createCanvas(88, 88);
  Object.assign(grey.getContext('2d'), { fillStyle: '#808080' }).fillRect(0, 0, 88, 88);
  const form = new FormData();
  form.append('image', new Blob([new Uint8Array(await grey.encode('png'))]), 'logo.png');
  await owner.post('/settings/store-setting/upload-logo', form);
  await sell(owner, [fries]);

  expect(await printed(owner, counter)).toEqual([expect.stringMatching(`^.picture.\n${STORE_NAME}`)]);
  const logo = counter.sheets[0]?.lines.find((line) => line.kind === 'picture');
  const inked = [...Buffer.from(logo?.dots ?? '', 'base64')]
    .map((byte) => byte.toString(2))
    .join('')
    .replaceAll('0', '');
  expect(logo).toMatchObject({ align: 'center', width: 176 });
  expect(inked.length / 176 ** 2).toBeCloseTo(0.5, 1);
});

test('Hindi, Arabic and Chinese print with no warning, and a character that no font has raises one', async () => {
  const { owner, fries } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  const warningAfter = async (notes: string) => {
    await owner.send([{ id: fries, notes }]);
    await printed(owner, kitchen);
    return (await owner.get('/printers'))[0].warning;
  };
  expect(await warningAfter('कम तीखा بدون بصل 不要辣 ₹ €')).toBeNull();
  expect(await warningAfter('\u{10fffd}')).toContain('lacks a font');

  await owner.post(`/printers/${kitchen.id}/test`);
  await printed(owner, kitchen);
  expect(await owner.get('/printers')).toMatchObject([{ status: 'online', warning: null }]);
});

test('the kitchen gets a cancel ticket for what it was told of, and for nothing else', async () => {
  const { owner, burger, fries, water, atTable } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  const { orderId } = await owner.send([burger, fries, water], atTable);
  await printed(owner, kitchen);
  const [first, , third] = (await owner.openOrder(orderId)).items;
  for (const { id } of [third, first])
    await owner.post(`/orders/update-status/${id}`, { status: 'cancelled', reason: 'Allergy' });
  await printed(owner, kitchen);
  await owner.post('/orders/cancel', { orderIds: [orderId] });

  const [, ...cancels] = await printed(owner, kitchen);
  expect(cancels.map((slip) => slip.match(/CANCELLED: .*MAKE|WHOLE.*LED|Table.*|1 x.*|Reason.*/g))).toEqual([
    ['CANCELLED: DO NOT MAKE', 'Table G1', '1 x CANCEL Burger', 'Reason: Allergy'],
    ['WHOLE ORDER CANCELLED', 'Table G1', '1 x CANCEL Fries'],
  ]);
});

test('control bytes in a note neither cut the paper nor open the drawer', async () => {
  const { owner, fries } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  await owner.send([{ id: fries, notes: 'hot\x1bp0\x1dV0\nplease' }]);
  expect(await printed(owner, kitchen)).toEqual([expect.stringContaining('Note: hot p0 V0 please')]);
  expect(kitchen.mechanics().drawerPulses).toBe(0);
});

test('a second copy of a receipt or a ticket says REPRINT, also once its job is pruned', async () => {
  const { hub, owner, fries, inDatabase } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  const counter = await plugIn(owner, { role: 'receipt' });
  const reprints = async (printer: TestPrinter) =>
    (await printed(owner, printer)).map((text) => text.includes('REPRINT'));
  const { orderId, invoiceId } = await sell(owner, [fries]);

  await owner.post(`/orders/${orderId}/print-ticket`);
  await owner.post(`/invoices/${invoiceId}/print`);
  await owner.post(`/invoices/${invoiceId}/print`);
  expect(await reprints(kitchen)).toEqual([false, true]);

  hub.passTime(KEEP_MS + 1000);
  await hub.chores.runAll();
  expect(await inDatabase((db) => db.selectFrom('printJobs').select('id').execute())).toEqual([]);
  await owner.post(`/invoices/${invoiceId}/print`);
  expect(await reprints(counter)).toEqual([false, true, true]);
});

test('paper asked for by hand is refused until a printer has that job', async () => {
  const { owner, fries } = await openCafe();
  const { orderId, invoiceId } = await sell(owner, [fries]);
  const token = `/orders/${orderId}/print-token`;
  for (const path of [token, `/orders/${orderId}/print-ticket`, `/invoices/${invoiceId}/print`]) {
    const refusal = { status: 409, body: { message: expect.stringContaining('printer is set up') } };
    expect(await owner.try('POST', path, {})).toMatchObject(refusal);
  }

  const counter = await plugIn(owner, { role: 'receipt' });
  expect((await owner.get('/pos/init')).networkPrinters).toEqual({ kitchen: false, receipt: true });
  await owner.post(token);
  expect(await printed(owner, counter)).toEqual([expect.stringContaining('Your token\n1\n')]);
});

test('an owner tests, changes and removes a printer, and a cashier may not', async () => {
  const { owner } = await openCafe();
  const printer = await plugIn(owner, { role: 'kitchen' });
  const cashier = await owner.addStaff(['POS']);
  expect((await cashier.try('POST', `/printers/${printer.id}/test`, {})).status).toBe(403);

  await owner.post(`/printers/${printer.id}/update`, { title: 'Grill', paperWidth: 57 });
  await owner.post(`/printers/${printer.id}/test`);
  expect(await printed(owner, printer)).toEqual([
    expect.stringMatching(/Grill\n57 mm paper, 32 columns[^]*é.*€/),
  ]);
  expect(await cashier.get('/printers')).toMatchObject([{ title: 'Grill', status: 'online', queued: 0 }]);

  await owner.delete(`/printers/${printer.id}/delete`);
  expect(await owner.get('/printers')).toEqual([]);
  expect((await owner.try('POST', `/printers/${printer.id}/test`, {})).status).toBe(404);
});

test('a printer with bad details, or added twice, is refused by name', async () => {
  const { owner } = await openCafe();
  const { port } = await plugIn(owner, { role: 'kitchen' });
  const good = { title: 'Grill', host: '127.0.0.1', port, role: 'kitchen', paperWidth: 80 };
  for (const [change, status, cause] of [
    [{ title: ' ' }, 400, 'title'],
    [{ host: 'http://127.0.0.1' }, 400, 'IP address'],
    [{ host: '127.0.0.300' }, 400, 'IP address'],
    [{ port: 70_000 }, 400, 'port'],
    [{ role: 'bar' }, 400, 'role'],
    [{ paperWidth: 58 }, 400, 'paper width'],
    [{ columns: 5 }, 400, 'Columns'],
    [{}, 409, 'already'],
  ] as const) {
    const answer = await owner.try('POST', '/printers/add', { ...good, ...change });
    expect(answer).toMatchObject({ status, body: { message: expect.stringContaining(cause) } });
  }
  expect(await owner.get('/printers')).toHaveLength(1);
});
