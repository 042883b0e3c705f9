import { setImmediate as yieldToOrders } from 'node:timers/promises';
import type { Database } from '../db/database.ts';

/** How long the change log, stored replies and finished jobs are kept. */
export const KEEP_MS = 7 * 24 * 60 * 60 * 1000;

// Small enough that an order arriving meanwhile waits a few milliseconds at most.
const BATCH = 200;

/** Repeats a step that removes up to `limit` rows, and says how many, until there are none left. */
async function inBatches(step: (limit: number) => Promise<number>, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted && (await step(BATCH)) === BATCH) await yieldToOrders();
}

export async function prune(database: Database, tenantId: string, stopping: AbortSignal): Promise<void> {
  const now = database.clock();
  await inBatches((limit) => database.trimLog(tenantId, now - KEEP_MS, limit), stopping);

  const expired = [
    { table: 'replies', column: 'createdAt', before: now - KEEP_MS },
    { table: 'printJobs', column: 'finishedAt', before: now - KEEP_MS },
    { table: 'deliveries', column: 'finishedAt', before: now - KEEP_MS },
    { table: 'sessions', column: 'expiresAt', before: now },
    { table: 'passwordResets', column: 'expiresAt', before: now },
  ] as const;
  for (const { table, column, before } of expired) {
    // Most restaurants have nothing to drop, and need not be locked to find that out.
    const any = database.reader(tenantId).selectFrom(table).select('id').where(column, '<', before).limit(1);
    if (!(await any.executeTakeFirst())) continue;
    await inBatches(
      (limit) =>
        database.write(tenantId, async (db) => {
          const rows = await db
            .selectFrom(table)
            .select('id')
            .where(column, '<', before)
            .limit(limit)
            .execute();
          for (const { id } of rows) await db.delete(table, id);
          return rows.length;
        }),
      stopping,
    );
  }
}
