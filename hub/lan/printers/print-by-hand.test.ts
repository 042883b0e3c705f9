import { expect, test } from 'vitest';
import { KEEP_MS } from '#core/changes/prune.ts';
import type { TestPrinter } from '#tests/support/printer.ts';
import { plugIn, printed, sell } from '#tests/support/printing.ts';
import { openCafe } from '#tests/support/restaurant.ts';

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
