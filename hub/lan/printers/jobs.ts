import type { SelectQueryBuilder } from 'kysely';
import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { PrinterRow, PrintJobRow, Readable } from '#core/db/tables.ts';
import { Refusal } from '#shared/refusal.ts';

const PRINTERS: Derived<PrinterRow[]> = {
  from: ['printers'],
  read: (db) => db.selectFrom('printers').selectAll().orderBy('id').execute(),
};

/** Oldest first. */
export function readPrinters(db: Reader): Promise<PrinterRow[]> {
  return db.recall(PRINTERS);
}

export async function loadPrinter(db: Reader, id: string): Promise<PrinterRow> {
  const printer = await db.find('printers', id);
  if (!printer) throw new Refusal(404, `There is no printer with the id ${id}.`);
  return printer;
}

export async function kitchenPrinters(db: Reader): Promise<PrinterRow[]> {
  return (await readPrinters(db)).filter(({ role }) => role === 'kitchen');
}

export function waitingJobs(
  db: Reader,
  printerId: string,
): SelectQueryBuilder<Readable, 'printJobs', object> {
  return db.selectFrom('printJobs').where('printerId', '=', printerId).where('finishedAt', 'is', null);
}

/** The oldest that has not been set aside. */
export function nextJob(db: Reader, printerId: string): Promise<PrintJobRow | undefined> {
  return waitingJobs(db, printerId)
    .selectAll()
    .where('setAside', '=', false)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
}
