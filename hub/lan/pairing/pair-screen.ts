import { openSession } from '#core/auth/sessions.ts';
import type { CommandContext } from '#core/http/api.ts';
import { mayAccess, SCREEN_SCOPES, type Access } from '#shared/access/scopes.ts';
import { SCOPE_OF_ROLE, type ScreenRole } from '#shared/access/screen-roles.ts';
import type { Added, Received } from '#shared/api/endpoint.ts';
import type { pairedScreensApi } from '#shared/api/paired-screens.ts';
import { Refusal } from '#shared/refusal.ts';
import type { WaitingScreen } from './waiting-room.ts';

// Or a user could give themselves, through a screen, what they may not do.
const NEEDED_TO_PAIR: Record<ScreenRole, Access> = {
  pos: SCREEN_SCOPES.till,
  kitchen: SCREEN_SCOPES.kitchen,
  board: SCREEN_SCOPES.board,
  customer: SCREEN_SCOPES.customerDisplay,
};

export function unknownCode(): Refusal {
  return new Refusal(404, 'No screen is showing that code. Look again: a code changes every ten minutes.');
}

/** A screen is a user with no password, so that whatever it does has someone to be credited to. */
export async function pairScreen(
  { db, user }: CommandContext,
  { name, role, tillId }: Received<typeof pairedScreensApi.add>,
  waiting: WaitingScreen | null,
): Promise<Added> {
  if (!waiting || (await db.find('users', waiting.session.id))) throw unknownCode();
  if (!mayAccess(user, NEEDED_TO_PAIR[role]))
    throw new Refusal(403, 'You can pair a screen only for work that you may do yourself.');
  const till = role === 'customer' ? await db.find('tills', tillId ?? '') : null;
  if (till === undefined) throw new Refusal(400, `There is no till with the id ${tillId}.`);

  const { id } = waiting.session;
  await db.insert('users', {
    id,
    username: `screen:${id}`,
    name,
    role: 'user',
    screenRole: role,
    designation: null,
    scopes: [SCOPE_OF_ROLE[role]],
    phone: null,
    email: null,
    photo: null,
    passwordHash: '',
    pin: null,
    createdAt: db.now,
    archivedAt: null,
    mergedInto: null,
  });
  await db.insert('pairedScreens', { id, role, tillId: till?.id ?? null, lastSeenAt: db.now });
  await openSession(db, waiting.session, id);
  return { message: `${name} is paired.`, id };
}
