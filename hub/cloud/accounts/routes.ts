import { randomUUID } from 'node:crypto';
import { setImmediate as afterTheReply } from 'node:timers/promises';
import { Ration } from '#core/auth/ration.ts';
import { attemptOf } from '#core/http/idempotency.ts';
import type { Server } from '#core/server.ts';
import { Turns } from '#core/turns.ts';
import { passwordResetApi } from '#shared/api/password-reset.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { Mailer, type MailSettings } from '../mail/mailer.ts';
import { register } from './register.ts';
import { resetPassword } from './reset-links.ts';
import { mailResetLinks } from './reset-mail.ts';

const REGISTRATIONS = { what: 'registrations', minutes: 60, most: 10, mostFromHere: 100_000 };
const LINKS = { what: 'requests for a link', minutes: 15, most: 10, mostFromHere: 100 };
const RESETS = { what: 'attempts', minutes: 15, most: 20, mostFromHere: 200 };

const STATUS = { needsSetup: false, needsCode: false, role: 'cloud', filling: false } as const;

export function cloudAccountRoutes(
  { app, api, database }: Server,
  publicUrl: () => string,
  mail?: MailSettings,
): void {
  const registrations = new Ration(REGISTRATIONS, database.clock);
  const links = new Ration(LINKS, database.clock);
  const resets = new Ration(RESETS, database.clock);
  const mailer = new Mailer(app.log, mail);
  const mailings = new Turns();
  app.addHook('onClose', () => mailer.stopAfter(mailings.drain()));

  api.direct(signUpApi.status, () => Promise.resolve(STATUS));

  api.direct(signUpApi.signUp, ({ request }, asked) => {
    registrations.take(request);
    return register(database, request, asked);
  });

  api.direct(passwordResetApi.ask, async ({ request }, { username }) => {
    links.take(request);
    const requestKey = (await attemptOf(request, {}))?.key ?? null;
    // Nothing is looked up before the reply, so neither its words nor its time depend on the username.
    mailings
      .take(randomUUID(), async () => {
        await afterTheReply();
        await mailResetLinks(database, mailer, { username, requestKey, publicUrl: publicUrl() });
      })
      .catch((err: unknown) => app.log.error({ err }, 'Could not make a reset link'));
    return { message: 'If that email has an account, a link to reset its password is on its way.' };
  });

  api.direct(passwordResetApi.reset, ({ request }, asked) => {
    resets.take(request);
    return resetPassword(database, request, asked);
  });
}
