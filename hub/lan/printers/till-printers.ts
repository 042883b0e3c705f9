import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { PrinterRow, TillPrintersRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { TillPrinters, tillPrintersApi } from '#shared/api/printing.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadPrinter, readPrinters } from './jobs.ts';

const CHOICES: Derived<TillPrintersRow[]> = {
  from: ['tillPrinters'],
  read: (db) => db.selectFrom('tillPrinters').selectAll().execute(),
};

/** Where a till's paper comes out, and whose socket its drawer is plugged into. */
export interface Counter {
  receipts: PrinterRow | undefined;
  drawer: PrinterRow | undefined;
}

/** A till that is unknown or has not chosen gets the first receipt printer: a sale is never refused over paper. */
export async function counterOf(db: Reader, tillId: string | null | undefined): Promise<Counter> {
  const printers = (await readPrinters(db)).filter(({ role }) => role === 'receipt');
  if (printers.length === 0) return { receipts: undefined, drawer: undefined };
  const choice = (await db.recall(CHOICES)).find(({ id }) => id === tillId);
  const receipts = printers.find(({ id }) => id === choice?.receiptPrinterId) ?? printers[0];
  // If the chosen one is gone, no drawer opens: any other is another cashier's.
  return { receipts, drawer: choice ? printers.find(({ id }) => id === choice.drawerPrinterId) : receipts };
}

async function checkTill(db: Reader, tillId: string): Promise<void> {
  if (!(await db.find('tills', tillId))) throw new Refusal(404, `There is no till with the id ${tillId}.`);
}

export async function readTillPrinters(db: Reader, tillId: string): Promise<TillPrinters> {
  await checkTill(db, tillId);
  const { receipts, drawer } = await counterOf(db, tillId);
  return { receiptPrinterId: receipts?.id ?? null, drawerPrinterId: drawer?.id ?? null };
}

export async function chooseTillPrinters(
  db: Writer,
  { tillId, ...choice }: Received<typeof tillPrintersApi.choose>,
): Promise<Done> {
  await checkTill(db, tillId);
  for (const id of [choice.receiptPrinterId, choice.drawerPrinterId]) {
    const printer = id === null ? null : await loadPrinter(db, id);
    if (printer?.role === 'kitchen') throw new Refusal(400, `${printer.title} is not a receipt printer.`);
  }
  if (await db.find('tillPrinters', tillId)) await db.update('tillPrinters', tillId, choice);
  else await db.insert('tillPrinters', { id: tillId, ...choice });
  return { message: 'Saved for this till.' };
}
