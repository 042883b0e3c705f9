import type { AuditRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { readStore } from '../settings/store.ts';

/** No guest's details belong in it: an entry is never changed, so they could not be erased. */
export type Deed = Pick<AuditRow, 'kind' | 'subject'> &
  Partial<Pick<AuditRow, 'detail' | 'reason' | 'amount' | 'currency'>>;

/** In the command's own transaction, so that nothing is done unrecorded. */
export async function audit({ db, user, approver }: CommandContext, deed: Deed): Promise<void> {
  const { kind, subject, detail = null, reason = null, amount = null, currency = null } = deed;
  await db.insert('audit', {
    id: newId(),
    kind,
    subject,
    detail,
    reason,
    amount,
    currency,
    businessDay: businessDayOf(db.now, await readStore(db)),
    doneAt: db.now,
    doneBy: user.id,
    approvedBy: approver?.id ?? null,
  });
}
