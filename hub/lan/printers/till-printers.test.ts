import { expect, onTestFinished, test } from 'vitest';
import { orderOf } from '#tests/support/owner.ts';
import { plugInPrinter } from '#tests/support/printer.ts';
import { openCafe } from '#tests/support/restaurant.ts';

async function openCounters(drawerMs = 20_000) {
  const cafe = await openCafe({}, { printerPace: { retryMs: 20, drawerMs } });
  const { owner, fries } = cafe;
  const front = await plugInPrinter(owner, { role: 'receipt' });
  const bar = await plugInPrinter(owner, { role: 'receipt' });
  for (const printer of [front, bar]) onTestFinished(printer.switchOff);
  const { paymentTypes } = await owner.get('/pos/init');
  const sale = (kind: string, tillId?: string) => {
    const paymentTypeId = paymentTypes.find((type: { kind: string }) => type.kind === kind).id;
    return orderOf([fries], { netTotal: 3, taxTotal: 0, total: 3, paymentTypeId, tillId });
  };
  const sell = (...asked: Parameters<typeof sale>) =>
    owner.post('/pos/create-order-and-invoice', sale(...asked));
  /** Sheets and drawer pulses at each printer. A test page goes last, so that all before it has arrived. */
  async function output() {
    for (const printer of [front, bar]) {
      await owner.post(`/printers/${printer.id}/test`);
      await expect.poll(() => printer.texts().at(-1)).toContain('TEST PAGE');
    }
    return [front, bar].map(({ sheets, mechanics }) => [sheets.length - 1, mechanics().drawerPulses]);
  }
  const tillId: string = (await owner.post('/tills/register', {})).id;
  return { ...cafe, front, bar, tillId, sale, sell, output };
}

test.for([
  { receiptMode: 'always', receipts: 2 },
  { receiptMode: 'onRequest', receipts: 0 },
  { receiptMode: 'never', receipts: 0 },
])(
  'with receipts $receiptMode, cash opens the drawer and a card does not',
  async ({ receiptMode, receipts }) => {
    const { owner, sell, output } = await openCounters();
    await owner.post('/settings/print-setting', { receiptMode });
    await sell('cash');
    await sell('card');
    expect(await output()).toEqual([
      [receipts, 1],
      [0, 0],
    ]);
  },
);

test('the receipt mode and isEnablePrint stay in step, whichever is changed', async () => {
  const { owner } = await openCafe();
  for (const [change, receiptMode] of [
    [{ isEnablePrint: true }, 'always'],
    [{ isEnablePrint: false }, 'onRequest'],
    [{ receiptMode: 'never' }, 'never'],
    [{ isEnablePrint: false }, 'never'],
    [{ receiptMode: 'always' }, 'always'],
  ] as const) {
    await owner.post('/settings/print-setting', {
      ...(await owner.get('/settings/print-setting')),
      ...change,
    });
    expect(await owner.get('/settings/print-setting')).toMatchObject({
      receiptMode,
      isEnablePrint: receiptMode === 'always',
    });
  }
});

test('a till prints and opens where it chose to, and an unknown one at the first receipt printer', async () => {
  const { owner, fries, front, bar, tillId, sell, output } = await openCounters();
  const choice = `/tills/${tillId}/printers`;
  expect(await owner.get(choice)).toEqual({ receiptPrinterId: front.id, drawerPrinterId: front.id });
  await owner.post('/settings/print-setting', { receiptMode: 'always' });

  await owner.post(choice, { receiptPrinterId: bar.id, drawerPrinterId: bar.id });
  const { invoiceId } = await sell('cash', tillId);
  await owner.post(`/invoices/${invoiceId}/print`, { tillId });
  await owner.post(choice, { receiptPrinterId: bar.id, drawerPrinterId: null });
  await sell('cash', tillId);
  await owner.pay([(await owner.send([fries])).orderId], { tillId });
  await sell('cash', 'forgotten');
  expect(await output()).toEqual([
    [1, 1],
    [4, 1],
  ]);

  const kitchen = await plugInPrinter(owner, { role: 'kitchen' });
  onTestFinished(kitchen.switchOff);
  expect(
    (await owner.try('POST', choice, { receiptPrinterId: kitchen.id, drawerPrinterId: null })).status,
  ).toBe(400);
});

test('a payment sent twice opens the drawer once, and one that is refused not at all', async () => {
  const { owner, fries, sale, output } = await openCounters();
  const paid = sale('cash');
  for (let time = 0; time < 2; time++)
    await owner.post('/pos/create-order-and-invoice', paid, { 'Idempotency-Key': 'same' });
  const { orderId } = await owner.send([fries]);
  await expect(owner.pay([orderId], paid, '/orders/complete-and-pay-order')).rejects.toThrow('delivered');
  expect(await output()).toEqual([
    [0, 1],
    [0, 0],
  ]);
});

test('a drawer that could not be opened in time stays shut, though the receipt still prints', async () => {
  const { owner, front, sell, output } = await openCounters(1);
  await owner.post('/settings/print-setting', { receiptMode: 'always' });
  front.mechanics().fault = 'outOfPaper';
  await sell('cash');
  await expect.poll(async () => (await owner.get('/printers'))[0].status).toBe('offline');
  front.mechanics().fault = null;
  expect(await output()).toEqual([
    [1, 0],
    [0, 0],
  ]);
});
