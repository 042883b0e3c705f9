import type { Database } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import type { PrinterRow, PrintJobRow } from '#core/db/tables.ts';
import type { Turns } from '#core/turns.ts';
import { receiptOfInvoice } from '#restaurant/bills/receipt.ts';
import { loadOrder } from '#restaurant/orders/load-orders.ts';
import { orderView } from '#restaurant/orders/order-view.ts';
import { readPrintSettings, readStore, storeView } from '#restaurant/settings/store.ts';
import { columnsOf } from '#shared/api/printers.ts';
import { receiptSlip } from '#shared/paper/receipt-slip.ts';
import { banner, type Slip } from '#shared/paper/slip.ts';
import { testSlip } from '#shared/paper/test-slip.ts';
import { texts } from '#shared/paper/texts.ts';
import { ticketSlip } from '#shared/paper/ticket-slip.ts';
import { tokenSlip } from '#shared/paper/token-slip.ts';
import { fitsCodePage } from './code-pages.ts';
import { nextJob } from './jobs.ts';
import type { Attempt } from './queue-machine.ts';
import type { Delivery } from './thermal/deliver.ts';

interface PrintShop {
  database: Database;
  /** By address: one machine may be both the kitchen and the receipt printer, and take one connection. */
  connections: Turns;
  /** The addresses that gave their status with their last job, and so are worth waiting for. */
  talkers: Set<string>;
  signal: AbortSignal;
}

async function slipOf(db: Reader, { kind, subjectId }: PrintJobRow, printer: PrinterRow): Promise<Slip> {
  if (kind === 'test') return testSlip(printer);
  if (kind === 'receipt') return receiptSlip(await receiptOfInvoice(db, subjectId), fitsCodePage);
  const order = await loadOrder(db, subjectId);
  const storeSettings = storeView(await readStore(db));
  if (kind === 'ticket') return ticketSlip(orderView(order), storeSettings.timeZone);
  return tokenSlip(order.tokenLabel, db.now, { storeSettings, printSettings: await readPrintSettings(db) });
}

async function print(shop: PrintShop, printer: PrinterRow, job: PrintJobRow, slip: Slip): Promise<Delivery> {
  // escpos brings a large tree of modules, which a hub that prints nothing need not hold.
  const [{ encodeSlip }, { deliver }] = await Promise.all([
    import('./thermal/encode-slip.ts'),
    import('./thermal/deliver.ts'),
  ]);
  // Not REPRINT: a cook would pass over what may be the only copy.
  const warnings = [...banner(job.reprint && texts.reprint), ...banner(job.maybePrinted && texts.sentAgain)];
  const bytes = await encodeSlip([...warnings, ...slip], columnsOf(printer));
  const address = `${printer.host} ${printer.port}`;
  return shop.connections.take(address, async () => {
    const answeredBefore = shop.talkers.has(address);
    const delivery = await deliver({ ...printer, answeredBefore }, bytes, shop.signal);
    if (delivery.answered) shop.talkers.add(address);
    else if (delivery.sent) shop.talkers.delete(address);
    return delivery;
  });
}

export async function printNextJob(shop: PrintShop, tenantId: string, printerId: string): Promise<Attempt> {
  const next = await shop.database.read(tenantId, async (db) => {
    const job = await nextJob(db, printerId);
    if (!job) return null;
    const printer = await db.get('printers', printerId);
    return { job, printer, slip: await slipOf(db, job, printer) };
  });
  if (!next) return 'nothingWaiting';
  const { job, printer, slip } = next;

  // An order cancelled while its ticket waited leaves nothing to print.
  const delivery = slip.length > 0 ? await print(shop, printer, job, slip) : null;
  const problem = delivery?.problem ?? null;
  await shop.database.write(tenantId, async (db) => {
    const wasRemoved = !(await db.find('printers', printerId)) || !(await db.find('printJobs', job.id));
    if (wasRemoved) return;
    if (delivery) await db.update('printers', printerId, { status: problem ? 'offline' : 'online', problem });
    if (!problem) await db.update('printJobs', job.id, { finishedAt: db.now });
    else if (delivery?.sent) await db.update('printJobs', job.id, { maybePrinted: true });
  });
  return problem ? 'failed' : 'printed';
}
