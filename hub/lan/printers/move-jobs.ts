import type { Reader } from '#core/db/reader.ts';
import type { PrinterRow, PrintJobRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { printersApi } from '#shared/api/printers.ts';
import { printersFor } from '#shared/paper/printers-for.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadPrinter, readPrinters, waitingJobs } from './jobs.ts';

export const jobCount = (count: number): string => (count === 1 ? '1 job' : `${count} jobs`);

/** Whether a printer got some of the same items when the job was queued. The cooks must not make them twice. */
async function gotItToo(db: Reader, printer: PrinterRow, job: PrintJobRow): Promise<boolean> {
  const isForKitchen = job.kind === 'ticket' || job.kind === 'cancel' || job.kind === 'news';
  if (!isForKitchen || printer.role !== 'kitchen' || printer.id > job.id) return false;
  if (!job.itemIds) return true;
  const printers = await readPrinters(db);
  const items = await db.findEach('orderItems', job.itemIds);
  return items.some(({ stationId }) => printersFor(printers, stationId).some(({ id }) => id === printer.id));
}

/** They keep their ids, and so their order. A test page stays: it is of no use elsewhere. Resolves to how many. */
export async function moveJobs(db: Writer, from: PrinterRow, to: PrinterRow): Promise<number> {
  const jobs = await waitingJobs(db, from.id).selectAll().where('kind', '!=', 'test').execute();
  for (const job of jobs) {
    const owner = job.meantFor ?? from.title;
    const isHome = job.meantFor === to.title;
    const hasOwnCopy = !isHome && (await gotItToo(db, to, job));
    await db.update('printJobs', job.id, {
      printerId: to.id,
      meantFor: isHome ? null : owner,
      maybePrinted: job.maybePrinted || job.claimedBy !== null || hasOwnCopy,
      claimedBy: null,
      setAside: false,
    });
  }
  return jobs.length;
}

/** The first that is not offline, from `firstId` along the fallbacks. Two may name each other. */
function firstWorking(
  printers: readonly PrinterRow[],
  failed: PrinterRow,
  firstId: string | null,
): PrinterRow | undefined {
  const passed = new Set([failed.id]);
  for (let id = firstId; id !== null && !passed.has(id);) {
    const printer = printers.find((other) => other.id === id);
    if (printer?.status !== 'offline') return printer;
    passed.add(id);
    id = printer.fallbackId;
  }
  return undefined;
}

/** A stand-in chosen at a till takes the jobs at once, the fallback after its wait. */
export async function fallBack(db: Writer, printerId: string, hasWaited: boolean): Promise<void> {
  const printers = await readPrinters(db);
  const failed = printers.find(({ id }) => id === printerId);
  if (!failed) return;
  const to =
    firstWorking(printers, failed, failed.standInId) ??
    firstWorking(printers, failed, hasWaited ? failed.fallbackId : null);
  if (to) await moveJobs(db, failed, to);
}

export async function sendElsewhere(
  db: Writer,
  { id, toPrinterId }: Received<typeof printersApi.sendElsewhere>,
): Promise<Done> {
  const [from, to] = [await loadPrinter(db, id), await loadPrinter(db, toPrinterId)];
  if (from.id === to.id) throw new Refusal(400, `Choose a printer other than ${from.title}.`);
  if (to.status === 'offline') throw new Refusal(409, `${to.title} is not printing either.`);
  const sent = `Sent ${jobCount(await moveJobs(db, from, to))} to ${to.title}.`;
  if (from.status !== 'offline') return { message: sent };
  await db.update('printers', id, { standInId: to.id });
  return { message: `${sent} New ones go there too, until ${from.title} is back.` };
}

/** Resolves to how many. */
export async function dropJobs(db: Writer, printerId: string): Promise<number> {
  const jobs = await waitingJobs(db, printerId).select('id').execute();
  for (const { id } of jobs) await db.delete('printJobs', id);
  return jobs.length;
}
