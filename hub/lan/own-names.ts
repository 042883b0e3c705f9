import { isIP } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '#shared/refusal.ts';

export const HUB_NAME = 'servery.local';

/** The names that the hub answers to, and that its certificate covers if they are local. */
export class OwnNames {
  private readonly names = new Set<string>();

  constructor(allowed: readonly string[]) {
    const machine = hostname().replace(/\.local$/i, '');
    for (const name of [HUB_NAME, 'localhost', machine, `${machine}.local`, ...allowed]) this.add(name);
  }

  /** Takes effect from the next connection. */
  add(name: string): void {
    this.names.add(name.toLowerCase());
  }

  has(name: string): boolean {
    return this.names.has(name);
  }

  /** With the addresses that the machine has now, less the IPv6 ones that a URL cannot use. */
  withAddresses(): string[] {
    const addresses = Object.values(networkInterfaces())
      .flatMap((found) => found ?? [])
      .filter(({ scopeid }) => !scopeid)
      .map(({ address }) => address);
    return [...new Set([...this.names, ...addresses])];
  }
}

/** The name or address that a request was sent to. */
export function hostOf(request: FastifyRequest): string {
  return request.hostname.toLowerCase().replace(/^\[|[\].]$/g, '');
}

/** Stops DNS rebinding: a page from elsewhere whose name has been pointed at the hub gets no answer. */
export function answerOnlyToOwnNames(
  app: FastifyInstance,
  isOwn: (name: string) => boolean,
  role: 'hub' | 'cloud' = 'hub',
): void {
  app.addHook('onRequest', (request, _reply, done) => {
    const name = hostOf(request);
    if (isIP(name) || isOwn(name)) return done();
    done(
      new Refusal(
        403,
        `This ${role} does not answer to the name ${name}. Start it with --allow-host ${name} if it should.`,
      ),
    );
  });
}
