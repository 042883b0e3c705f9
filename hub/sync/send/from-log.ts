import { setImmediate as yieldToOrders } from 'node:timers/promises';
import type { Reader } from '#core/db/reader.ts';
import type { Change } from '#core/db/tables.ts';
import { fieldsOf } from '#core/db/writer.ts';
import type { Parcel } from './parcel.ts';

// About a millisecond's reading, with orders served between.
const STEP = 100;
const COUNTING_STEP = 2000;

async function pack(db: Reader, parcel: Parcel, change: Change): Promise<void> {
  if (!parcel.continues(change)) parcel.begin(change.stamp, change.epoch);
  if (change.tableName !== 'photos' || change.kind !== 'insert') return parcel.add(change);
  // The log holds no bytes. A photo that has since been deleted need not be sent at all.
  const photo = await db.find('photos', change.rowId);
  if (photo) parcel.add({ ...change, fields: fieldsOf(photo) });
}

/** Packs the changes in a stretch of the log, but those that came from the peer. Resolves to the `seq` reached. */
export async function packLog(
  db: Reader,
  parcel: Parcel,
  { after, upTo, peer }: { after: number; upTo: number; peer: string },
): Promise<number> {
  for (let seq = after; ; await yieldToOrders()) {
    const changes = await db
      .selectFrom('changes')
      .selectAll()
      .where('seq', '>', seq)
      .where('seq', '<=', upTo)
      .where('origin', '!=', peer)
      .orderBy('seq')
      .limit(STEP)
      .execute();
    for (const change of changes) {
      if (parcel.continues(change) ? parcel.isBursting : parcel.isFull) return seq;
      await pack(db, parcel, change);
      seq = change.seq;
    }
    if (changes.length < STEP) return upTo;
  }
}

function countStep(db: Reader, after: number, peer: string): Promise<{ found: number; last: number }> {
  const step = db
    .selectFrom('changes')
    .select('seq')
    .where('seq', '>', after)
    .where('origin', '!=', peer)
    .orderBy('seq')
    .limit(COUNTING_STEP);
  return db
    .selectFrom(step.as('step'))
    .select(({ fn }) => [fn.countAll<number>().as('found'), fn.max('seq').as('last')])
    .executeTakeFirstOrThrow();
}

/** How many changes after a cursor the peer has yet to get. Never call it inside a transaction. */
export async function countUnsent(db: Reader, after: number, peer: string): Promise<number> {
  const { found, last } = await countStep(db, after, peer);
  if (found < COUNTING_STEP) return found;
  await yieldToOrders();
  return found + (await countUnsent(db, last, peer));
}
