import { PEER_CURSOR } from '#core/changes/change-log.ts';
import { laterOf } from '#core/changes/hybrid-clock.ts';
import { startNewSeries } from '#core/db/fresh-start.ts';
import type { Reader } from '#core/db/reader.ts';
import type { Writer } from '#core/db/writer.ts';
import { FIRST_PAYMENT_TYPES } from '#restaurant/accounts/found-restaurant.ts';
import { listed } from '#restaurant/listed.ts';
import { PRINT_SETTINGS_ID, STORE_ID } from '#restaurant/settings/store.ts';

// What both ends do as they link.

/** The rows that every restaurant has one of, under the same id. */
export const SETTINGS = [
  ['store', STORE_ID],
  ['printSettings', PRINT_SETTINGS_ID],
] as const;

/** Whether it has a menu or sales of its own. */
export async function isInUse(db: Reader): Promise<boolean> {
  const dish = db.selectFrom('menuItems').select('id').where('archivedAt', 'is', null).limit(1);
  const order = db.selectFrom('orders').select('id').limit(1);
  return Boolean((await dish.executeTakeFirst()) ?? (await order.executeTakeFirst()));
}

/** Makes this end's settings later than anything that the other end has written, so that they stand. */
export async function lead(db: Writer, theirStamp: string): Promise<void> {
  await db.updateTenant({ stamp: laterOf((await db.tenant()).stamp, theirStamp) });
  for (const [table, id] of SETTINGS) await db.restate(table, id);
}

/** Every sign-up makes Cash and Card, and the till is not to show two of each. */
export async function giveWay(db: Writer): Promise<void> {
  for (const { id, title } of await listed(db, 'paymentTypes')) {
    if (FIRST_PAYMENT_TYPES.some((first) => first.title === title))
      await db.update('paymentTypes', id, { archivedAt: db.now });
  }
}

/** This end sells from now on, in an invoice series of its own. */
export async function takeOverSales(db: Writer): Promise<void> {
  const latest = await db
    .selectFrom('invoices')
    .select('series')
    .orderBy('series', 'desc')
    .limit(1)
    .execute();
  await startNewSeries(
    db,
    latest.map(({ series }) => series),
  );
  await db.updateTenant({ notSelling: null });
}

/** Null lets the whole log be pruned again. */
export async function keepAcknowledged(db: Writer, seq: number | null): Promise<void> {
  const known = await db.find('logCursors', PEER_CURSOR);
  if (seq === null) await db.delete('logCursors', PEER_CURSOR);
  else if (known) await db.update('logCursors', PEER_CURSOR, { seq });
  else await db.insert('logCursors', { id: PEER_CURSOR, seq });
}

export async function acknowledgedSoFar(db: Reader): Promise<number | null> {
  return (await db.find('logCursors', PEER_CURSOR))?.seq ?? null;
}
