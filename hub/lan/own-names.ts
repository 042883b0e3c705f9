import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '#shared/refusal.ts';

/** Stops DNS rebinding: a page from elsewhere whose name has been pointed at the hub gets no answer. */
export function answerOnlyToOwnNames(app: FastifyInstance, allowed: readonly string[]): void {
  const machine = hostname().replace(/\.local$/i, '');
  const names = new Set(
    ['localhost', 'servery.local', machine, `${machine}.local`, ...allowed].map((name) => name.toLowerCase()),
  );
  app.addHook('onRequest', (request, _reply, done) => {
    const name = request.hostname.toLowerCase().replace(/\.$/, '');
    if (names.has(name) || isIP(name.replace(/^\[|\]$/g, ''))) return done();
    done(
      new Refusal(
        403,
        `This hub does not answer to the name ${name}. Start it with --allow-host ${name} if it should.`,
      ),
    );
  });
}
