import type { Caller } from '#core/auth/sessions.ts';
import { noticeFrame } from '#core/live/audience.ts';
import type { Screen } from '#core/live/screen.ts';
import type { Server } from '#core/server.ts';
import { passwordProver } from '#restaurant/accounts/change-password.ts';
import { pinsApi, tillLockApi } from '#shared/api/pins.ts';
import { hashPin, setOwnPin, setPinOf } from './set-pin.ts';
import { isPairedTill, TillLocks } from './till-locks.ts';

function tell(screens: readonly Screen[], concerns: (caller: Caller) => boolean): void {
  const changed = noticeFrame({ type: 'changed', topics: ['staff'] });
  for (const screen of screens) if (concerns(screen.subscription.caller)) screen.send(changed);
}

function lockRoutes({ api, database, audience, pinGuesses }: Server): void {
  const locks = new TillLocks(database, pinGuesses, (till) =>
    tell(audience.screensOf(till.tenantId), ({ sessionId }) => sessionId === till.sessionId),
  );
  api.findActorsBy((caller, endpoint) => locks.actorFor(caller, endpoint));
  // After the locks have heard of the change themselves.
  database.onCommit(({ db, writes }) => {
    if (writes.some(({ tableName }) => tableName === 'users'))
      tell(audience.screensOf(db.tenantId), isPairedTill);
  });

  api.direct(tillLockApi.status, ({ request }) => locks.status(api.callerOf(request)));
  api.direct(tillLockApi.unlock, ({ request }, asked) => locks.unlock(api.callerOf(request), asked));
  api.direct(tillLockApi.lock, ({ request }) => locks.lock(api.callerOf(request)));
}

export function pinRoutes(server: Server): void {
  const { api, database } = server;
  const provePassword = passwordProver(database.clock);

  api.preparedCommand(
    pinsApi.set,
    async ({ username, pin }) => ({ username, pin: await hashPin(pin) }),
    (context, { username, pin }) => setPinOf(context, username, pin),
  );
  api.command(pinsApi.remove, (context, { username }) => setPinOf(context, username, null));
  api.read(pinsApi.own, ({ user }) => Promise.resolve({ hasPin: user.pin !== null }));
  api.preparedCommand(
    pinsApi.setOwn,
    ({ pin, password }, { user }) => provePassword(user, password).then(() => hashPin(pin)),
    setOwnPin,
  );
  api.command(pinsApi.removeOwn, (context) => setOwnPin(context, null));
  lockRoutes(server);
}
