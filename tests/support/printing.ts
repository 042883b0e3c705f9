import { expect, onTestFinished } from 'vitest';
import type { Owner } from './owner.ts';
import { plugInPrinter, type PrinterDetails, type TestPrinter } from './printer.ts';

/** A printer that is switched off when the test ends. */
export async function plugIn(owner: Owner, details: PrinterDetails) {
  const printer = await plugInPrinter(owner, details);
  onTestFinished(printer.switchOff);
  return printer;
}

/** Everything on the printer's paper, once no job waits anywhere. */
export async function printed(owner: Owner, printer: TestPrinter) {
  await expect
    .poll(async () => (await owner.get('/printers')).filter(({ queued }: { queued: number }) => queued > 0))
    .toEqual([]);
  return printer.texts();
}

export const setPrinting = (owner: Owner, settings: object) =>
  owner.post('/settings/print-setting', settings);

export async function sell(owner: Owner, ...[lines, details]: Parameters<Owner['send']>) {
  const { orderId } = await owner.send(lines, details);
  return { orderId, ...(await owner.pay([orderId])) };
}
