import { hashPassword, passwordFits } from '#core/auth/passwords.ts';
import { endSessionsOf } from '#core/auth/sessions.ts';
import type { Throttle } from '#core/auth/throttle.ts';
import type { UserRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { accountApi } from '#shared/api/account.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';

// Not 401 or 403, which tell a screen that its session is in doubt.
const wrongPassword = (): Refusal => new Refusal(400, 'Your current password is incorrect!');

/** The slow half, before the transaction. Resolves to the new password's hash. */
export async function provePassword(
  guesses: Throttle,
  user: UserRow,
  { currentPassword, password }: Received<typeof accountApi.changePassword>,
): Promise<string> {
  const fits = await guesses.attempt(
    user.id,
    async () => (await passwordFits(currentPassword, user.passwordHash)) || null,
  );
  if (!fits) throw wrongPassword();
  return hashPassword(password);
}

export async function changePassword(
  { db, user, sessionId }: CommandContext,
  passwordHash: string,
): Promise<Done> {
  // The password that was proved may have been replaced meanwhile, by an admin or from another device.
  if ((await db.get('users', user.id)).passwordHash !== user.passwordHash) throw wrongPassword();
  await db.update('users', user.id, { passwordHash });
  await endSessionsOf(db, user.id, sessionId);
  return { message: 'Password changed. Your other devices are logged out.' };
}
