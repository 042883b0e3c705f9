import type { AuditRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { readStore } from '../settings/store.ts';

/** No guest's details belong in it: an entry is never changed, so they could not be erased. */
export type Deed = Pick<AuditRow, 'kind' | 'subject'> &
  Partial<Pick<AuditRow, 'detail' | 'reason' | 'amount' | 'currency'>>;

/** In the command's own transaction, so that nothing is done unrecorded. */
export function audit(context: CommandContext, deed: Deed): Promise<void> {
  return auditEach(context, [deed]);
}

export async function auditEach(
  { db, user, approver }: CommandContext,
  deeds: readonly Deed[],
): Promise<void> {
  if (deeds.length === 0) return;
  const businessDay = businessDayOf(db.now, await readStore(db));
  const entries = deeds.map(
    ({ kind, subject, detail = null, reason = null, amount = null, currency = null }) => ({
      id: newId(),
      kind,
      subject,
      detail,
      reason,
      amount,
      currency,
      businessDay,
      doneAt: db.now,
      doneBy: user.id,
      approvedBy: approver?.id ?? null,
    }),
  );
  await db.insert('audit', entries);
}
