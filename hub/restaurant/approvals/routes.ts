import { unescape } from 'node:querystring';
import { passwordFits } from '#core/auth/passwords.ts';
import { secretIdOf } from '#core/auth/pin-guesses.ts';
import type { Reader } from '#core/db/reader.ts';
import type { UserRow } from '#core/db/tables.ts';
import type { Server } from '#core/server.ts';
import { APPROVAL_HEADER } from '#shared/access/approval.ts';
import { isManager } from '#shared/access/scopes.ts';
import { approvalsApi } from '#shared/api/approvals.ts';
import { Refusal } from '#shared/refusal.ts';

async function managersOf(db: Reader): Promise<UserRow[]> {
  const staff = await db
    .selectFrom('users')
    .selectAll()
    .where('archivedAt', 'is', null)
    .where('screenRole', 'is', null)
    .execute();
  return staff.filter(isManager).sort((a, b) => a.name.localeCompare(b.name));
}

export function approvalRoutes({ api, database, pinGuesses }: Server): void {
  api.read(approvalsApi.approvers, async ({ db }) =>
    (await managersOf(db)).map(({ id, name, pin }) => ({ id, name, pinDigits: pin?.digits ?? null })),
  );

  api.findApproversBy(async ({ headers }, { tenantId, sessionId }) => {
    const approval = headers[APPROVAL_HEADER];
    if (typeof approval !== 'string') return undefined;
    const [userId, secret = ''] = approval.split(' ');
    const manager = (await managersOf(database.reader(tenantId))).find(({ id }) => id === userId);
    // Not 401 or 403, which tell a screen that its session is in doubt.
    if (!manager) throw new Refusal(400, 'The approval names nobody who is a manager here.');
    const hash = manager.pin?.hash ?? manager.passwordHash;
    if (await pinGuesses.attempt(secretIdOf(hash), sessionId, () => passwordFits(unescape(secret), hash)))
      return manager;
    throw new Refusal(400, `Wrong ${manager.pin ? 'PIN' : 'password'}. Try again.`, { wrongApproval: true });
  });
}
