import { Database } from '#core/db/database.ts';
import type { Engine } from '#core/db/engine.ts';
import type { Reader } from '#core/db/reader.ts';
import { HubClock, type Machine } from './hub-clock.ts';

// A transaction bears the time it began, and makes its ids a little later.
const LONGEST_TRANSACTION_MS = 1000;

/** The last thing written, not the latest date ever written: that may be from a time when the clock was wrong. */
async function lastRecordedAt(db: Reader): Promise<number> {
  const change = await db
    .selectFrom('changes')
    .select('madeAt')
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (change) return change.madeAt;
  // After a week with no change the log is empty.
  const { invoiceSeries, createdAt } = await db.tenant();
  const invoice = await db
    .selectFrom('invoices')
    .select('issuedAt')
    .where('series', '=', invoiceSeries)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return invoice?.issuedAt ?? createdAt;
}

/** A clock that starts no earlier than the last thing that this database recorded. */
export async function startClock(engine: Engine, machine?: Machine): Promise<HubClock> {
  const database = new Database(engine);
  const [tenantId] = await database.tenantIds();
  const recordedAt = tenantId ? await lastRecordedAt(database.reader(tenantId)) : 0;
  const computerNow = (machine ?? Date).now();
  return new HubClock(recordedAt + (computerNow < recordedAt ? LONGEST_TRANSACTION_MS : 0), machine);
}
