import type { FastifyInstance } from 'fastify';
import { Refusal } from '#shared/refusal.ts';

/** Another site's page must not write, or listen, with a cashier's cookie. A script sends no Origin, and passes. */
export function refuseForeignOrigins(app: FastifyInstance): void {
  app.addHook('onRequest', ({ method, host, headers: { origin, upgrade } }, _reply, done) => {
    const onlyReads = (method === 'GET' || method === 'HEAD') && !upgrade;
    if (
      onlyReads ||
      origin === undefined ||
      (URL.canParse(origin) && new URL(origin).host === host.toLowerCase())
    )
      return done();
    done(new Refusal(403, `Requests from the origin ${origin} are not accepted.`));
  });
}
