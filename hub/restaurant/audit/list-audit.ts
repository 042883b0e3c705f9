import type { Reader } from '#core/db/reader.ts';
import type { auditApi, AuditEntry } from '#shared/api/audit.ts';
import type { Received } from '#shared/api/endpoint.ts';
import { toMajor } from '#shared/money/money.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { daysOf } from '#shared/time/period.ts';
import { readStore } from '../settings/store.ts';

export async function listAudit(
  db: Reader,
  { kind, page, perPage, ...period }: Received<typeof auditApi.list>,
): Promise<AuditEntry[]> {
  let query = db.selectFrom('audit').selectAll();
  if (kind) query = query.where('kind', '=', kind);
  if (period.type ?? period.from ?? period.to) {
    const { from, to } = daysOf({ type: 'custom', ...period }, businessDayOf(db.now, await readStore(db)));
    query = query.where('businessDay', '>=', from).where('businessDay', '<=', to);
  }
  const rows = await query
    .orderBy('businessDay', 'desc')
    .orderBy('doneAt', 'desc')
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  const people = await db.findEach(
    'users',
    rows.flatMap(({ doneBy, approvedBy }) => [doneBy, approvedBy ?? doneBy]),
  );
  const nameOf = (userId: string): string => people.find(({ id }) => id === userId)?.name ?? 'Unknown';
  return rows.map((row) => ({
    ...row,
    date: row.doneAt,
    amount: row.amount === null || row.currency === null ? null : toMajor(row.amount, row.currency),
    by: nameOf(row.doneBy),
    approvedBy: row.approvedBy && nameOf(row.approvedBy),
  }));
}
