import type { Reader } from '#core/db/reader.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Api } from '#core/http/api.ts';
import { customerBehind } from '#restaurant/customers/find-customer.ts';
import { conflictsApi, type Conflict } from '#shared/api/cloud-link.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { CUSTOMER } from './wording.ts';

// The rest follow as these are dismissed.
const AT_ONCE = 100;

async function listConflicts(db: Reader): Promise<Conflict[]> {
  const rows = await db
    .selectFrom('conflicts')
    .selectAll()
    .where('seenAt', 'is', null)
    .orderBy('raisedAt', 'desc')
    .orderBy('id')
    .limit(AT_ONCE)
    .execute();
  const conflicts: Conflict[] = [];
  for (const row of rows) {
    const customer = await customerBehind(db, row);
    const name = customer ? `“${customer.name}”` : '(since deleted)';
    conflicts.push({
      ...row,
      message: row.customerId ? row.message.replace(CUSTOMER, () => name) : row.message,
    });
  }
  return conflicts;
}

async function dismiss(db: Writer, id: string): Promise<Done> {
  const conflict = await db.find('conflicts', id);
  if (!conflict) throw new Refusal(404, 'Conflict not found.');
  await db.update('conflicts', id, { seenAt: conflict.seenAt ?? db.now });
  return { message: 'Marked as seen.' };
}

export function conflictRoutes(api: Api): void {
  api.read(conflictsApi.list, ({ db }) => listConflicts(db));
  api.command(conflictsApi.dismiss, ({ db }, { id }) => dismiss(db, id));
}
