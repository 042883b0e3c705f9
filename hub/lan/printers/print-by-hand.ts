import { KEEP_MS } from '#core/changes/prune.ts';
import type { Reader } from '#core/db/reader.ts';
import type { PrinterRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { loadOrder } from '#restaurant/orders/load-orders.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { goesOnTicket } from '#shared/paper/ticket-slip.ts';
import { Refusal } from '#shared/refusal.ts';
import { printersFor, queueJob, readPrinters } from './jobs.ts';

async function requirePrinters(db: Reader, kind: 'ticket' | 'receipt' | 'token'): Promise<PrinterRow[]> {
  const printers = printersFor(kind, await readPrinters(db));
  if (printers.length > 0) return printers;
  throw new Refusal(409, `No ${kind === 'ticket' ? 'kitchen' : 'receipt'} printer is set up.`);
}

export async function printReceipt(db: Writer, invoiceId: string): Promise<Done> {
  const invoice = await db.find('invoices', invoiceId);
  if (!invoice) throw new Refusal(404, `There is no invoice with the id ${invoiceId}.`);
  const printers = await requirePrinters(db, 'receipt');
  const earlier = await db
    .selectFrom('printJobs')
    .select('id')
    .where('kind', '=', 'receipt')
    .where('subjectId', '=', invoiceId)
    .executeTakeFirst();
  // An old invoice's jobs have been pruned, so it cannot be shown to be the first copy.
  const reprint = earlier !== undefined || invoice.issuedAt < db.now - KEEP_MS;
  await queueJob(db, printers, { kind: 'receipt', subjectId: invoiceId, reprint });
  return { message: 'Receipt sent to the printer.' };
}

export async function printToken(db: Writer, orderId: string): Promise<Done> {
  const order = await loadOrder(db, orderId);
  await queueJob(db, await requirePrinters(db, 'token'), { kind: 'token', subjectId: order.id });
  return { message: 'Token sent to the printer.' };
}

export async function reprintTicket(db: Writer, orderId: string): Promise<Done> {
  const order = await loadOrder(db, orderId);
  const printers = await requirePrinters(db, 'ticket');
  if (!order.items.some(goesOnTicket))
    throw new Refusal(409, `Token ${order.tokenLabel} has nothing for the kitchen to make.`);
  await queueJob(db, printers, { kind: 'ticket', subjectId: order.id, reprint: true });
  return { message: 'Ticket sent to the printer.' };
}
