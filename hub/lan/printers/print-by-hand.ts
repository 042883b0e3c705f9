import { KEEP_MS } from '#core/changes/prune.ts';
import type { Reader } from '#core/db/reader.ts';
import type { PrinterRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { billOnPaper } from '#restaurant/bills/receipt.ts';
import { loadOrder } from '#restaurant/orders/load-orders.ts';
import { loadCreditNote } from '#restaurant/refunds/credit-note-view.ts';
import type { billPrintApi } from '#shared/api/bills.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { printingApi } from '#shared/api/printing.ts';
import { goesOnTicket } from '#shared/paper/ticket-slip.ts';
import { Refusal } from '#shared/refusal.ts';
import { kitchenPrinters } from './jobs.ts';
import { queueForKitchen } from './kitchen-jobs.ts';
import type { Spooler } from './spooler/spooler.ts';
import { counterOf } from './till-printers.ts';

async function receiptPrinterOf(db: Reader, tillId: string | null | undefined): Promise<PrinterRow> {
  const { receipts } = await counterOf(db, tillId);
  if (!receipts) throw new Refusal(409, 'No receipt printer is set up.');
  return receipts;
}

async function mayBePrinted(
  db: Reader,
  kind: 'receipt' | 'creditNote',
  { id, issuedAt }: { id: string; issuedAt: number },
): Promise<boolean> {
  const earlier = await db
    .selectFrom('printJobs')
    .select('id')
    .where('kind', '=', kind)
    .where('subjectId', '=', id)
    .executeTakeFirst();
  // An old paper's jobs have been pruned, so it cannot be shown to be the first copy.
  return earlier !== undefined || issuedAt < db.now - KEEP_MS;
}

export async function printCreditNote(
  db: Writer,
  spooler: Spooler,
  { creditNoteId, tillId }: Received<typeof printingApi.creditNote>,
): Promise<Done> {
  const reprint = await mayBePrinted(db, 'creditNote', await loadCreditNote(db, creditNoteId));
  const printer = await receiptPrinterOf(db, tillId);
  await spooler.queue(db, [printer], { kind: 'creditNote', subjectId: creditNoteId, reprint });
  return { message: 'Credit note sent to the printer.' };
}

export async function printReceipt(
  db: Writer,
  spooler: Spooler,
  { invoiceId, tillId }: Received<typeof printingApi.receipt>,
): Promise<Done> {
  const invoice = await db.find('invoices', invoiceId);
  if (!invoice) throw new Refusal(404, `There is no invoice with the id ${invoiceId}.`);
  const printer = await receiptPrinterOf(db, tillId);
  const reprint = await mayBePrinted(db, 'receipt', invoice);
  await spooler.queue(db, [printer], { kind: 'receipt', subjectId: invoiceId, reprint });
  return { message: 'Receipt sent to the printer.' };
}

export async function printBill(
  db: Writer,
  spooler: Spooler,
  { orderIds, shareId, tillId }: Received<typeof billPrintApi.print>,
): Promise<Done> {
  // Refused now if there is no such bill, while someone is there to be told.
  await billOnPaper(db, { orderIds, shareId });
  const subjectId = shareId ?? orderIds[0] ?? '';
  await spooler.queue(db, [await receiptPrinterOf(db, tillId)], {
    kind: 'bill',
    subjectId,
    itemIds: orderIds,
  });
  return { message: 'Bill sent to the printer.' };
}

export async function printToken(
  db: Writer,
  spooler: Spooler,
  { orderId, tillId }: Received<typeof printingApi.token>,
): Promise<Done> {
  const order = await loadOrder(db, orderId);
  await spooler.queue(db, [await receiptPrinterOf(db, tillId)], { kind: 'token', subjectId: order.id });
  return { message: 'Token sent to the printer.' };
}

export async function reprintTicket(db: Writer, spooler: Spooler, orderId: string): Promise<Done> {
  const order = await loadOrder(db, orderId);
  const printers = await kitchenPrinters(db);
  if (printers.length === 0) throw new Refusal(409, 'No kitchen printer is set up.');
  const items = order.items.filter(goesOnTicket);
  if (items.length === 0)
    throw new Refusal(409, `Token ${order.tokenLabel} has nothing for the kitchen to make.`);
  await queueForKitchen(db, spooler, items, { kind: 'ticket', subjectId: order.id, reprint: true });
  return { message: 'Ticket sent to the printer.' };
}
