// What a queue writes down. A job bears the mark of this run of the hub (`claimedBy`) before a byte of it is sent,
// so a mark from any other run means that the hub died at a moment when the job may have printed.

import type { PrinterRow, PrintJobRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { nextJob, waitingJobs } from '../jobs.ts';
import type { Delivery } from '../thermal/visit.ts';

/** Resolves to the job as claimed, or to null if it has been moved or dropped meanwhile. */
export async function claim(
  db: Writer,
  { id, printerId }: PrintJobRow,
  run: string,
): Promise<PrintJobRow | null> {
  const job = await db.find('printJobs', id);
  if (job?.printerId !== printerId || job.finishedAt !== null) return null;
  const wasCutShort = job.claimedBy !== null && job.claimedBy !== run;
  const mark = { claimedBy: run, maybePrinted: job.maybePrinted || wasCutShort };
  await db.update('printJobs', id, mark);
  return { ...job, ...mark };
}

/** For when nothing is on its way, so that a job which never left is not later taken for a copy. */
export async function releaseClaims(db: Writer, printerId: string, run: string): Promise<void> {
  const claimed = await waitingJobs(db, printerId).select('id').where('claimedBy', '=', run).execute();
  for (const { id } of claimed) await db.update('printJobs', id, { claimedBy: null });
}

/** A job may have been dropped while it was on its way. */
export async function amendJob(db: Writer, id: string, patch: Partial<PrintJobRow>): Promise<void> {
  if (await db.find('printJobs', id)) await db.update('printJobs', id, patch);
}

/** Claims the next job in the same commit, so that a busy queue costs one commit a job. */
export async function finishJobs(db: Writer, printerId: string, ids: string[], run: string): Promise<void> {
  for (const id of ids) await amendJob(db, id, { finishedAt: db.now });
  const next = await nextJob(db, printerId);
  if (next) await claim(db, next, run);
}

export async function noteCondition(
  db: Writer,
  tried: PrinterRow,
  { problem, habit }: Delivery,
  warning?: string,
): Promise<void> {
  const printer = await db.find('printers', tried.id);
  if (printer?.host !== tried.host || printer.port !== tried.port) return;
  await db.update('printers', printer.id, {
    ...(problem ? { status: 'offline' } : { status: 'online', standInId: null }),
    ...(habit !== tried.habit && { habit }),
    problem,
    warning,
  });
}
