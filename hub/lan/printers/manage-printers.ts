import type { Reader } from '#core/db/reader.ts';
import type { PrinterRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import { readPrintSettings } from '#restaurant/settings/store.ts';
import type { Added, Done, Received } from '#shared/api/endpoint.ts';
import type { Printer, printersApi } from '#shared/api/printers.ts';
import { Refusal } from '#shared/refusal.ts';
import { queueJob, readPrinters, waitingJobIds } from './jobs.ts';

const UNTRIED = { status: 'unknown', problem: null } as const;

async function loadPrinter(db: Reader, id: string): Promise<PrinterRow> {
  const printer = await db.find('printers', id);
  if (!printer) throw new Refusal(404, `There is no printer with the id ${id}.`);
  return printer;
}

/** One machine may have both roles, but twice the same one would print every ticket twice. */
async function refuseTwin(db: Reader, { id, host, port, role }: PrinterRow): Promise<void> {
  const twin = (await readPrinters(db)).find(
    (other) => other.id !== id && other.host === host && other.port === port && other.role === role,
  );
  if (twin) throw new Refusal(409, `${twin.title} is already the ${role} printer at that address.`);
}

export async function listPrinters(db: Reader): Promise<Printer[]> {
  const printers: Printer[] = [];
  for (const printer of await readPrinters(db))
    printers.push({ ...printer, queued: (await waitingJobIds(db, printer.id)).length });
  return printers;
}

export async function addPrinter(db: Writer, asked: Received<typeof printersApi.add>): Promise<Added> {
  const paperWidth = asked.paperWidth ?? (await readPrintSettings(db)).pageFormat;
  const printer = { ...asked, ...UNTRIED, id: newId(), paperWidth, columns: asked.columns ?? null };
  await refuseTwin(db, printer);
  await db.insert('printers', printer);
  return { message: 'Printer added.', id: printer.id };
}

export async function updatePrinter(
  db: Writer,
  { id, ...changes }: Received<typeof printersApi.update>,
): Promise<Done> {
  const before = await loadPrinter(db, id);
  const after = { ...before, ...changes };
  await refuseTwin(db, after);
  const moved = after.host !== before.host || after.port !== before.port;
  await db.update('printers', id, { ...changes, ...(moved && UNTRIED) });
  return { message: 'Printer updated.' };
}

export async function deletePrinter(db: Writer, id: string): Promise<Done> {
  await loadPrinter(db, id);
  const waiting = await waitingJobIds(db, id);
  for (const jobId of waiting) await db.delete('printJobs', jobId);
  await db.delete('printers', id);
  const dropped = waiting.length > 0 ? ` Jobs that will not be printed: ${waiting.length}.` : '';
  return { message: `Printer removed.${dropped}` };
}

export async function printTestPage(db: Writer, id: string): Promise<Done> {
  await queueJob(db, [await loadPrinter(db, id)], { kind: 'test', subjectId: id });
  return { message: 'Test page sent to the printer.' };
}
