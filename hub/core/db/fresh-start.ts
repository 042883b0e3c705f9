import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import type { Writer } from './writer.ts';

// No vowels, so a series spells no word on a guest's bill.
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const RANDOM_LETTERS = 6;

// More changes than the lost part of a log is likely to have held.
const SEQ_GAP = 100_000_000;

export const newOrigin = (): string => randomBytes(6).toString('hex');

/**
 * The first letter sorts it after the series known. The rest is drawn from 64 million, since a copy of the
 * restaurant that nothing here knows of may have started a series too, and no clock can be trusted to tell them apart.
 */
function seriesAfter(known: readonly string[]): string {
  const latest = [...known].sort().at(-1)?.charAt(0) ?? 'A';
  const first = LETTERS.split('').find((letter) => letter > latest) ?? latest;
  const drawn = Array.from({ length: RANDOM_LETTERS }, () => LETTERS.charAt(randomInt(LETTERS.length)));
  const series = first + drawn.join('');
  return known.includes(series) ? seriesAfter(known) : series;
}

/** Invoices and credit notes count from 1 again, in a series never used. */
export async function startNewSeries(db: Writer, usedElsewhere: readonly string[] = []): Promise<string> {
  const invoiceSeries = seriesAfter([(await db.tenant()).invoiceSeries, ...usedElsewhere]);
  await db.updateTenant({ invoiceSeries });
  return invoiceSeries;
}

/** Counted by the clock, so that two restores of one backup do not take the same. */
export function epochAfter(now: number, known: readonly number[]): number {
  return Math.max(now, ...known.map((epoch) => epoch + 1));
}

/** Every cursor then gets a snapshot: by the log's id, or by the gap if it names no log. */
export async function startNewLog(db: Writer, reachedElsewhere = 0): Promise<void> {
  const { seq, epoch } = await db.tenant();
  await db.updateTenant({
    logId: randomUUID(),
    origin: newOrigin(),
    seq: Math.max(seq, reachedElsewhere) + SEQ_GAP,
    epoch: epochAfter(db.now, [epoch]),
  });
}
