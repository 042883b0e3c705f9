import { hashPassword } from '#core/auth/passwords.ts';
import type { Server } from '#core/server.ts';
import { accountApi } from '#shared/api/account.ts';
import { sessionApi } from '#shared/api/session.ts';
import { changePassword, passwordProver } from './change-password.ts';
import { listDevices, removeDevice } from './devices.ts';
import { Doorman } from './doorman.ts';
import { supportContact, type Installer } from './support-contact.ts';
import { signedInUser } from './user-view.ts';

export function accountRoutes({ api, database, sessions }: Server, installer: Installer): void {
  const doorman = new Doorman(database);
  const provePassword = passwordProver(database.clock);

  api.direct(sessionApi.signIn, async ({ request, reply }, credentials) => {
    const user = await doorman.recognise(credentials, request.ip);
    await sessions.start(user, request, reply);
    const lapsed = await sessions.hasLapsed?.(user.tenantId);
    return { message: 'Login successful.', user: { ...signedInUser(user, user.tenantId), lapsed } };
  });

  api.direct(sessionApi.refresh, async ({ request, reply }) => {
    const caller = api.callerOf(request);
    await sessions.extend(caller, reply);
    const { user, tenantId } = caller;
    const screen = caller.screen ? { ...caller.screen, name: user.name } : undefined;
    const lapsed = await sessions.hasLapsed?.(tenantId);
    return { message: 'Session refreshed.', user: { ...signedInUser(user, tenantId), screen, lapsed } };
  });

  api.direct(sessionApi.signOut, async ({ request, reply }) => {
    await sessions.end(request, reply);
    return { message: 'Logout successful.' };
  });

  api.preparedCommand(
    accountApi.changePassword,
    ({ currentPassword, password }, { user }) =>
      provePassword(user, currentPassword).then(() => hashPassword(password)),
    changePassword,
  );
  api.read(accountApi.devices, listDevices);
  api.command(accountApi.removeDevice, (context, { device_id }) => removeDevice(context, device_id));
  api.read(accountApi.support, (context) => supportContact(context, installer));
}
