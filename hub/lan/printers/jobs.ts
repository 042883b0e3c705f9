import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { PrinterRow, PrintJobRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';

type Wanted = Pick<PrintJobRow, 'kind' | 'subjectId'> & { reprint?: boolean };

const PRINTERS: Derived<PrinterRow[]> = {
  from: ['printers'],
  read: (db) => db.selectFrom('printers').selectAll().orderBy('id').execute(),
};

/** Oldest first. */
export function readPrinters(db: Reader): Promise<PrinterRow[]> {
  return db.recall(PRINTERS);
}

/** Every kitchen printer gets a ticket; what is for the guest goes to the first receipt printer. */
export function printersFor(kind: 'ticket' | 'receipt' | 'token', printers: PrinterRow[]): PrinterRow[] {
  if (kind === 'ticket') return printers.filter(({ role }) => role === 'kitchen');
  return printers.filter(({ role }) => role === 'receipt').slice(0, 1);
}

export function queueJob(
  db: Writer,
  printers: readonly PrinterRow[],
  { kind, subjectId, reprint = false }: Wanted,
): Promise<void> {
  const job = { kind, subjectId, reprint, maybePrinted: false, finishedAt: null };
  return db.insert(
    'printJobs',
    printers.map((printer) => ({ id: newId(), printerId: printer.id, ...job })),
  );
}

export function nextJob(db: Reader, printerId: string): Promise<PrintJobRow | undefined> {
  return db
    .selectFrom('printJobs')
    .selectAll()
    .where('printerId', '=', printerId)
    .where('finishedAt', 'is', null)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
}

export async function waitingJobIds(db: Reader, printerId: string): Promise<string[]> {
  const jobs = await db
    .selectFrom('printJobs')
    .select('id')
    .where('printerId', '=', printerId)
    .where('finishedAt', 'is', null)
    .execute();
  return jobs.map(({ id }) => id);
}
