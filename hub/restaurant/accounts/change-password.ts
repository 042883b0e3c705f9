import { passwordFits } from '#core/auth/passwords.ts';
import { endSessionsOf } from '#core/auth/sessions.ts';
import { Throttle } from '#core/auth/throttle.ts';
import type { Clock } from '#core/db/database.ts';
import type { UserRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';

const WRONG_CURRENT_PASSWORDS = 5;

// Not 401 or 403, which tell a screen that its session is in doubt.
const wrongPassword = (): Refusal => new Refusal(400, 'Your current password is incorrect!');

/** Has a signed-in user show that they are who the session says. Slow, so it comes before the transaction. */
export function passwordProver(clock: Clock): (user: UserRow, password: string) => Promise<void> {
  const guesses = new Throttle(WRONG_CURRENT_PASSWORDS, clock);
  return async (user, password) => {
    const fits = await guesses.attempt(
      user.id,
      async () => (await passwordFits(password, user.passwordHash)) || null,
    );
    if (!fits) throw wrongPassword();
  };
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
