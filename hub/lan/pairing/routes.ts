import { newSession } from '#core/auth/sessions.ts';
import { Throttle } from '#core/auth/throttle.ts';
import type { Server } from '#core/server.ts';
import { deviceName } from '#restaurant/accounts/devices.ts';
import { pairedScreensApi } from '#shared/api/paired-screens.ts';
import { pairingApi } from '#shared/api/pairing.ts';
import { pairScreen, unknownCode } from './pair-screen.ts';
import {
  listScreens,
  noteWhoIsOnline,
  removeScreen,
  renameScreen,
  tellScreen,
  tillsToFollow,
} from './paired-screens.ts';
import { WaitingRoom, type WaitingScreen } from './waiting-room.ts';

const WRONG_CODES = 10;
const NOTE_ONLINE_EVERY_MS = 60_000;

/** The code only points a manager at a screen. The credential is the ticket, which that screen alone holds. */
export function pairingRoutes({ api, database, sessions, audience, chores }: Server): void {
  const room = new WaitingRoom(database.clock);
  const guesses = new Throttle(WRONG_CODES, database.clock);
  const showing = (code: string, userId: string): Promise<WaitingScreen | null> =>
    guesses.attempt(userId, () => Promise.resolve(room.showing(code)));

  api.direct(pairingApi.start, ({ request }, { role }) => {
    const { session, ticket } = newSession(request);
    return Promise.resolve({ code: room.enter(role, session), ticket });
  });
  api.direct(pairingApi.claim, async ({ reply }, { ticket }) => {
    // Asked first: a code that is entered meanwhile leaves the room only once its session is stored.
    const isWaiting = room.holds(ticket.split('.')[0] ?? '');
    const [tenantId] = await database.tenantIds();
    const caller = await sessions.callerWith(`${tenantId}.${ticket}`);
    if (!caller?.screen) return { state: isWaiting ? 'waiting' : 'expired' } as const;
    await sessions.extend(caller, reply);
    return { state: 'paired', role: caller.screen.role } as const;
  });

  api.direct(pairedScreensApi.lookUp, async ({ request }, { code }) => {
    const waiting = await showing(code, api.callerOf(request).user.id);
    if (!waiting) throw unknownCode();
    return { role: waiting.role, device: deviceName(waiting.session.userAgent), address: waiting.session.ip };
  });
  api.preparedCommand(
    pairedScreensApi.add,
    async (asked, { user }) => ({ asked, waiting: await showing(asked.code, user.id) }),
    (context, { asked, waiting }) => pairScreen(context, asked, waiting),
  );
  database.onCommit(({ writes }) => {
    for (const { tableName, kind, rowId } of writes)
      if (tableName === 'pairedScreens' && kind === 'insert') room.leave(rowId);
  });

  api.read(pairedScreensApi.list, ({ db }) => listScreens(db, audience));
  api.read(pairedScreensApi.tills, ({ db }) => tillsToFollow(db));
  api.command(pairedScreensApi.rename, ({ db }, { id, name }) => renameScreen(db, id, name));
  api.command(pairedScreensApi.identify, ({ db }, { id }) => tellScreen(db, audience, id, 'identify'));
  api.command(pairedScreensApi.reload, ({ db }, { id }) => tellScreen(db, audience, id, 'reload'));
  api.command(pairedScreensApi.remove, ({ db }, { id }) => removeScreen(db, id));
  chores.add({
    name: 'note which screens are online',
    everyMs: NOTE_ONLINE_EVERY_MS,
    run: (tenantId) => noteWhoIsOnline(database, audience, tenantId),
  });
}
