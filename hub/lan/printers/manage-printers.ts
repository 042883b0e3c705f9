import type { Reader } from '#core/db/reader.ts';
import type { PrinterRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import { readPrintSettings } from '#restaurant/settings/store.ts';
import { stations } from '#restaurant/stations/routing.ts';
import type { Added, Done, Received } from '#shared/api/endpoint.ts';
import { heirOf, type Printer, type printersApi } from '#shared/api/printers.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadPrinter, readPrinters, waitingJobs } from './jobs.ts';
import { dropJobs, jobCount, moveJobs } from './move-jobs.ts';
import type { Spooler } from './spooler/spooler.ts';

// The owner may have put another model in its place, or installed the missing font.
const RELEARN = { habit: null, warning: null };
const UNTRIED = { ...RELEARN, status: 'unknown', problem: null, standInId: null } as const;

async function checkAmongOthers(db: Reader, { id, host, port, role, fallbackId }: PrinterRow): Promise<void> {
  const others = (await readPrinters(db)).filter((other) => other.id !== id);
  // One machine may have both roles, but twice the same one would print every ticket twice.
  const twin = others.find((other) => other.host === host && other.port === port && other.role === role);
  if (twin) throw new Refusal(409, `${twin.title} is already the ${role} printer at that address.`);
  if (fallbackId !== null && !others.some((other) => other.id === fallbackId))
    throw new Refusal(400, 'The fallback must be another of your printers.');
}

/** It may keep one that has been deleted since, whose open orders it still prints for. */
async function checkStations(
  db: Reader,
  asked: readonly string[],
  before: readonly string[] = [],
): Promise<void> {
  for (const id of asked) if (!before.includes(id)) await stations.get(db, id, 400);
}

export async function listPrinters(db: Reader): Promise<Printer[]> {
  const printers: Printer[] = [];
  for (const printer of await readPrinters(db)) {
    const counts = await waitingJobs(db, printer.id)
      .select(({ fn }) => [
        fn.countAll<number>().as('queued'),
        fn.countAll<number>().filterWhere('setAside', '=', true).as('unprintable'),
      ])
      .executeTakeFirstOrThrow();
    printers.push({ ...printer, ...counts });
  }
  return printers;
}

export async function addPrinter(db: Writer, asked: Received<typeof printersApi.add>): Promise<Added> {
  const paperWidth = asked.paperWidth ?? (await readPrintSettings(db)).pageFormat;
  const { columns = null, fallbackId = null, stationIds = [] } = asked;
  const printer = { ...asked, ...UNTRIED, id: newId(), paperWidth, columns, fallbackId, stationIds };
  await checkStations(db, stationIds);
  await checkAmongOthers(db, printer);
  await db.insert('printers', printer);
  return { message: 'Printer added.', id: printer.id };
}

export async function updatePrinter(
  db: Writer,
  { id, ...changes }: Received<typeof printersApi.update>,
): Promise<Done> {
  const before = await loadPrinter(db, id);
  const after = { ...before, ...changes };
  await checkAmongOthers(db, after);
  await checkStations(db, after.stationIds, before.stationIds);
  const moved = after.host !== before.host || after.port !== before.port;
  await db.update('printers', id, { ...changes, ...(moved && UNTRIED) });
  return { message: 'Printer updated.' };
}

/** Its jobs go to its fallback, or else to a printer of the same role. */
export async function deletePrinter(db: Writer, id: string): Promise<Done> {
  const printer = await loadPrinter(db, id);
  const others = (await readPrinters(db)).filter((other) => other.id !== id);
  const heir = heirOf(printer, others);
  const moved = heir ? await moveJobs(db, printer, heir) : 0;
  const dropped = await dropJobs(db, id);
  for (const other of others) {
    if (other.fallbackId === id) await db.update('printers', other.id, { fallbackId: null });
    if (other.standInId === id) await db.update('printers', other.id, { standInId: null });
  }
  await db.delete('printers', id);
  const parts = [
    'Printer removed.',
    heir && moved > 0 && `Sent ${jobCount(moved)} to ${heir.title}.`,
    dropped > 0 && `Jobs that will not be printed: ${dropped}.`,
  ];
  return { message: parts.filter(Boolean).join(' ') };
}

export async function discardJobs(db: Writer, id: string): Promise<Done> {
  await loadPrinter(db, id);
  return { message: `Discarded ${jobCount(await dropJobs(db, id))}.` };
}

export async function retryPrinter(db: Writer, spooler: Spooler, id: string): Promise<Done> {
  const { title } = await loadPrinter(db, id);
  spooler.retry(id);
  return { message: `Trying ${title} again.` };
}

export async function printTestPage(db: Writer, spooler: Spooler, id: string): Promise<Done> {
  await spooler.queue(db, [await loadPrinter(db, id)], { kind: 'test', subjectId: id });
  await db.update('printers', id, RELEARN);
  return { message: 'Test page sent to the printer.' };
}
