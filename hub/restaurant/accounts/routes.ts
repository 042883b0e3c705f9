import type { Server } from '#core/server.ts';
import { sessionApi } from '#shared/api/session.ts';
import { Doorman } from './doorman.ts';
import { signedInUser } from './user-view.ts';

export function accountRoutes({ api, database, sessions }: Server): void {
  const doorman = new Doorman(database);

  api.direct(sessionApi.signIn, async ({ request, reply }, credentials) => {
    const user = await doorman.recognise(credentials, request.ip);
    await sessions.start(user, request, reply);
    return { message: 'Login successful.', user: signedInUser(user, user.tenantId) };
  });

  api.direct(sessionApi.refresh, async ({ request, reply }) => {
    const caller = api.callerOf(request);
    await sessions.extend(caller, reply);
    return { message: 'Session refreshed.', user: signedInUser(caller.user, caller.tenantId) };
  });

  api.direct(sessionApi.signOut, async ({ request, reply }) => {
    await sessions.end(request, reply);
    return { message: 'Logout successful.' };
  });
}
