import { hashPassword } from '#core/auth/passwords.ts';
import type { StoredPin } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import { editableUser } from '#restaurant/users/staff.ts';
import type { Done } from '#shared/api/endpoint.ts';

export async function hashPin(pin: string): Promise<StoredPin> {
  return { hash: await hashPassword(pin), digits: pin.length };
}

/** Null takes it away. */
export async function setOwnPin({ db, user }: CommandContext, pin: StoredPin | null): Promise<Done> {
  await db.update('users', user.id, { pin });
  return { message: pin ? 'PIN saved.' : 'PIN removed.' };
}

export async function setPinOf(
  context: CommandContext,
  username: string,
  pin: StoredPin | null,
): Promise<Done> {
  return setOwnPin({ ...context, user: await editableUser(context, username) }, pin);
}
