import { randomInt } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { hashPassword } from '#core/auth/passwords.ts';
import { Throttle } from '#core/auth/throttle.ts';
import { attemptOf, firstReplyTo, once } from '#core/http/idempotency.ts';
import type { Server } from '#core/server.ts';
import { Turns } from '#core/turns.ts';
import { foundRestaurant } from '#restaurant/accounts/found-restaurant.ts';
import { done, type Done, type Received } from '#shared/api/endpoint.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { Refusal } from '#shared/refusal.ts';
import { isLoopback } from './loopback.ts';

const WRONG_CODES = 10;

export function newSetupCode(): string {
  return String(randomInt(10 ** 8))
    .padStart(8, '0')
    .replace(/^\d{4}/, '$&-');
}

/** For the other way to get a restaurant: from the cloud. */
export interface FirstRun {
  checkCode: (request: FastifyRequest, code: string | null | undefined) => Promise<void>;
  alone: <Result>(work: () => Promise<Result>) => Promise<Result>;
}

const digitsOf = (code: string): string => code.replace(/\D/g, '');

/** A hub holds one restaurant. Guests share its network, so making it takes the hub's keyboard or its code. */
export function firstRunRoutes({ api, database }: Server, setupCode: string): FirstRun {
  const guesses = new Throttle(WRONG_CODES, database.clock);
  const turns = new Turns();
  const alone: FirstRun['alone'] = (work) => turns.take('first run', work);

  async function checkCode(request: FastifyRequest, code: string | null | undefined): Promise<void> {
    if (isLoopback(request.ip)) return;
    if (!code) throw new Refusal(403, 'Enter the set-up code that the hub printed when it started.');
    const fits = await guesses.attempt(request.ip, () =>
      Promise.resolve(digitsOf(code) === digitsOf(setupCode) || null),
    );
    if (!fits) throw new Refusal(403, 'That is not the set-up code that the hub printed when it started.');
  }

  async function signUp(request: FastifyRequest, asked: Received<typeof signUpApi.signUp>): Promise<string> {
    const attempt = await attemptOf(request, asked);
    const [tenantId] = await database.tenantIds();
    if (tenantId) {
      const first = await firstReplyTo(database.reader(tenantId), attempt);
      if (first === null) throw new Refusal(409, 'This hub already has its restaurant. Please sign in.');
      return first;
    }
    await checkCode(request, asked.setupCode);
    const passwordHash = await hashPassword(asked.password);
    return database.found((db) =>
      once(db, attempt, async () => JSON.stringify(await foundRestaurant(db, { ...asked, passwordHash }))),
    );
  }

  api.direct(signUpApi.status, async ({ request }) => {
    const [tenantId] = await database.tenantIds();
    const tenant = tenantId ? await database.reader(tenantId).tenant() : null;
    const filling = tenant?.notSelling === 'beingFilled';
    return {
      needsSetup: !tenant,
      needsCode: (!tenant || filling) && !isLoopback(request.ip),
      role: 'hub' as const,
      filling,
    };
  });
  api.direct(signUpApi.signUp, async ({ request }, asked): Promise<Done> =>
    done.parse(JSON.parse(await alone(() => signUp(request, asked)))),
  );
  return { checkCode, alone };
}
