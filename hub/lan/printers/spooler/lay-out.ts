import type { Database } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import type { PrinterRow, PrintJobRow } from '#core/db/tables.ts';
import { billOnPaper, receiptOfInvoice } from '#restaurant/bills/receipt.ts';
import { loadOrder } from '#restaurant/orders/load-orders.ts';
import { readAddress } from '#restaurant/photos/album.ts';
import { printableCreditNote } from '#restaurant/refunds/credit-note-view.ts';
import { readPrintSettings, readStore, storeView } from '#restaurant/settings/store.ts';
import { reportOf } from '#restaurant/shifts/shift-report.ts';
import { columnsOf } from '#shared/api/printers.ts';
import { creditNoteSlip } from '#shared/paper/credit-note-slip.ts';
import { receiptSlip } from '#shared/paper/receipt-slip.ts';
import { shiftSlip } from '#shared/paper/shift-slip.ts';
import { banner, centred, type Slip } from '#shared/paper/slip.ts';
import { testSlip } from '#shared/paper/test-slip.ts';
import { texts } from '#shared/paper/texts.ts';
import { tokenSlip } from '#shared/paper/token-slip.ts';
import { Refusal } from '#shared/refusal.ts';
import { waitingJobs } from '../jobs.ts';
import type { Encoded } from '../thermal/encode-slip.ts';
import { kitchenSlip } from './kitchen-slip.ts';

export interface LaidOut {
  /** Null when there is nothing left to print, as for an order cancelled while its ticket waited. */
  paper: Encoded | null;
  /** Waiting cancel tickets for dishes that this ticket leaves out, and the kitchen so never hears of. */
  needless: string[];
}

/** Empty once it has been paid, or split another way. */
async function billSlip(db: Reader, { subjectId, itemIds }: PrintJobRow): Promise<Slip> {
  const orderIds = itemIds ?? [];
  try {
    return receiptSlip(
      await billOnPaper(db, { orderIds, shareId: orderIds.includes(subjectId) ? null : subjectId }),
    );
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

async function slipOf(db: Reader, job: PrintJobRow, printer: PrinterRow): Promise<Slip> {
  if (job.kind === 'test') return testSlip(printer);
  if (job.kind === 'creditNote') return creditNoteSlip(await printableCreditNote(db, job.subjectId));
  if (job.kind === 'xReport' || job.kind === 'zReport') {
    const shift = await db.get('shifts', job.subjectId);
    // An X that waited until the shift had closed would come out as an unmarked copy of the Z.
    return job.kind === 'xReport' && shift.z ? [] : shiftSlip(await reportOf(db, shift));
  }
  if (job.kind === 'bill') return billSlip(db, job);
  if (job.kind === 'receipt') return receiptSlip(await receiptOfInvoice(db, job.subjectId));
  if (job.kind !== 'token') return kitchenSlip(db, job);
  const { tokenLabel } = await loadOrder(db, job.subjectId);
  const storeSettings = storeView(await readStore(db));
  return tokenSlip(tokenLabel, db.now, { storeSettings, printSettings: await readPrintSettings(db) });
}

async function needlessAfter(db: Reader, job: PrintJobRow): Promise<string[]> {
  if (job.kind !== 'ticket' || job.reprint || job.maybePrinted) return [];
  // The search below reads the whole queue, which every ticket of a long one must not do.
  const items = await db.findAll('orderItems', { orderId: job.subjectId }, 'position');
  if (!items.some(({ status }) => status === 'cancelled')) return [];
  const cancels = await waitingJobs(db, job.printerId)
    .select(['id', 'meantFor', 'itemIds'])
    .where('kind', '=', 'cancel')
    .where('subjectId', '=', job.subjectId)
    .execute();
  // Another station's ticket may have come out of this printer already.
  const isOnTicket = (itemId: string): boolean => job.itemIds?.includes(itemId) ?? true;
  return cancels
    .filter(({ meantFor, itemIds }) => meantFor === job.meantFor && itemIds?.every(isOnTicket))
    .map(({ id }) => id);
}

function notices({ reprint, maybePrinted, meantFor }: PrintJobRow): Slip {
  return [
    ...banner((reprint || maybePrinted) && texts.reprint),
    // REPRINT alone would have a cook pass over what may be the only copy.
    ...centred(maybePrinted && texts.sentAgain, { bold: true }),
    ...centred(meantFor && texts.meantFor(meantFor), { size: 'tall', bold: true }),
  ];
}

/** A job as bytes for this printer, from its order or invoice as that now stands. */
export async function layOut(
  database: Database,
  tenantId: string,
  job: PrintJobRow,
  printer: PrinterRow,
): Promise<LaidOut> {
  const { slip, needless } = await database.read(tenantId, async (db) => ({
    slip: await slipOf(db, job, printer),
    needless: await needlessAfter(db, job),
  }));
  if (slip.length === 0) return { paper: null, needless };

  const readPhoto = async (address: string): Promise<Buffer> =>
    (await database.reader(tenantId).get('photos', readAddress(address)?.hash ?? address)).bytes;
  const { encodeSlip } = await import('../thermal/encode-slip.ts');
  return { paper: await encodeSlip([...notices(job), ...slip], columnsOf(printer), readPhoto), needless };
}
