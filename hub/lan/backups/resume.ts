import { sql } from 'kysely';
import { Database } from '#core/db/database.ts';
import type { Engine } from '#core/db/engine.ts';
import { startNewLog, startNewSeries } from '#core/db/fresh-start.ts';
import type { Writer } from '#core/db/writer.ts';
import { invoiceNo } from '#restaurant/bills/numbering.ts';
import type { Restore } from '#shared/api/backups.ts';
import { BACKUP_NOTE } from './database-file.ts';
import type { ReplacedData } from './replaced-data.ts';

export interface Restoring extends Pick<Restore, 'file' | 'backupTakenAt' | 'setAsideIn'> {
  replaced: ReplacedData | null;
}

/** They were printed long since, or are for food that nobody is waiting for. */
async function dropWaitingPrintJobs(db: Writer): Promise<void> {
  const waiting = await db.selectFrom('printJobs').select('id').where('finishedAt', 'is', null).execute();
  for (const { id } of waiting) await db.update('printJobs', id, { finishedAt: db.now });
}

async function keepTillLetters(db: Writer, tills: NonNullable<ReplacedData['tills']>): Promise<void> {
  const known = await db.selectFrom('tills').selectAll().execute();
  await db.insert(
    'tills',
    tills.filter((till) => !known.some(({ id, letter }) => id === till.id || letter === till.letter)),
  );
}

/**
 * Nobody who was shut out since the backup gets back in. Where that cannot be known, everyone signs in again.
 * Resolves to whether they must.
 */
async function keepLocksChanged(db: Writer, replaced: ReplacedData | null): Promise<boolean> {
  for (const { id } of await db.selectFrom('sessions').select('id').execute())
    await db.delete('sessions', id);
  if (!replaced?.users) return true;
  for (const { id, archivedAt, ...access } of replaced.users) {
    if (await db.find('users', id))
      await db.update('users', id, { ...access, archivedAt: archivedAt ?? undefined });
  }
  for (const session of replaced.sessions ?? []) {
    if (await db.find('users', session.userId))
      await db.insert('sessions', { ...session, unlockedWith: null });
  }
  return replaced.sessions === null;
}

function whatIsMissing(
  { backupTakenAt, replaced }: Restoring,
  now: number,
): Pick<Restore, 'missingUntil' | 'missingSales'> {
  // A clock that has gone back must not make the period end before it begins.
  const until = (instant: number): number => Math.max(backupTakenAt, instant);
  if (!replaced?.lost) return { missingUntil: until(now), missingSales: null };
  const { lost, earlierRestore } = replaced;
  // What an earlier restore lost is still lost, and the replaced data cannot count it.
  if (earlierRestore && earlierRestore.missingUntil > backupTakenAt)
    return { missingUntil: Math.max(earlierRestore.missingUntil, lost.lastAt ?? 0), missingSales: null };
  const invoices = lost.invoices.map(({ series, first, last }) => ({
    first: invoiceNo({ series, number: first }),
    last: invoiceNo({ series, number: last }),
  }));
  return {
    missingUntil: lost.lastAt === null ? null : until(lost.lastAt),
    missingSales: { orders: lost.orders, invoices },
  };
}

async function resume(db: Writer, restoring: Restoring): Promise<Restore> {
  const { replaced, ...backup } = restoring;
  await startNewLog(db, replaced?.tenant.seq);
  await dropWaitingPrintJobs(db);
  await keepTillLetters(db, replaced?.tills ?? []);
  const open = await db.selectFrom('orders').select('id').where('closedAt', 'is', null).execute();
  const lastRestore = {
    ...backup,
    ...whatIsMissing(restoring, db.now),
    restoredAt: db.now,
    openOrders: open.length,
    invoiceSeries: await startNewSeries(db, replaced ? [replaced.tenant.invoiceSeries] : []),
    signedOut: await keepLocksChanged(db, replaced),
    linked: (await db.findAll('cloudLink', { standing: 'linked' }, 'id')).length > 0,
  };
  await db.updateTenant({ lastRestore, ...(replaced?.lastToken && { lastLostToken: replaced.lastToken }) });
  return lastRestore;
}

/** A backup from before hubs had an identity must not make this one a stranger to its screens. */
async function keepIdentity(database: Database, keys: ReplacedData['hubKeys']): Promise<void> {
  if (keys?.length && (await database.hubKeys.all()).length === 0) await database.hubKeys.keep(keys);
}

/** Turns an up-to-date copy of a backup into a database that a hub can serve from. */
export async function resumeFromBackup(engine: Engine, restoring: Restoring): Promise<Restore> {
  const database = new Database(engine);
  const [tenantId = ''] = await database.tenantIds();
  const restore = await database.write(tenantId, (db) => resume(db, restoring));
  await keepIdentity(database, restoring.replaced?.hubKeys ?? null);
  await sql`drop table if exists ${sql.id(BACKUP_NOTE)}`.execute(engine.kysely);
  return restore;
}
