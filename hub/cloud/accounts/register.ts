import type { FastifyRequest } from 'fastify';
import { hashPassword } from '#core/auth/passwords.ts';
import type { Database } from '#core/db/database.ts';
import { attemptOf, firstReplyTo, keyIsUsed, once, type Attempt } from '#core/http/idempotency.ts';
import { foundRestaurant } from '#restaurant/accounts/found-restaurant.ts';
import { readOwner } from '#restaurant/users/owner.ts';
import { done, type Done, type Received } from '#shared/api/endpoint.ts';
import type { signUpApi } from '#shared/api/sign-up.ts';
import { Refusal } from '#shared/refusal.ts';

type Asked = Received<typeof signUpApi.signUp>;

/** The first reply if this is a repeat, and null if the e-mail and the key are both free. */
async function earlierReply(
  database: Database,
  email: string,
  attempt: Attempt | null,
): Promise<string | null> {
  // The e-mail is looked up first: a twin that commits between the two looks is then still known by its key.
  const isTaken = await database.directory.accountWith('id', email);
  const keyed = attempt && (await database.directory.accountWith('requestKey', attempt.key));
  const first = keyed && (await firstReplyTo(database.reader(keyed.tenantId), attempt));
  if (first) return first;
  if (isTaken)
    throw new Refusal(409, 'This email already has an account. Please sign in, or reset its password.');
  if (keyed) throw keyIsUsed();
  return null;
}

async function openAccount(database: Database, asked: Asked, attempt: Attempt | null): Promise<string> {
  const passwordHash = await hashPassword(asked.password);
  try {
    return await database.found((db) =>
      once(db, attempt, async () => {
        await db.insert('accounts', { id: asked.username, requestKey: attempt?.key ?? null });
        const reply = await foundRestaurant(db, { ...asked, passwordHash });
        await db.updateTenant({ ownerId: (await readOwner(db)).id });
        return JSON.stringify(reply);
      }),
    );
  } catch (error) {
    // Of two that arrive at once, on any nodes, the unique indexes let one through.
    const first = await earlierReply(database, asked.username, attempt);
    if (first === null) throw error;
    return first;
  }
}

/** Makes a restaurant and its owner. An e-mail owns one, and may work at any number of others. */
export async function register(database: Database, request: FastifyRequest, asked: Asked): Promise<Done> {
  const attempt = await attemptOf(request, asked);
  const reply =
    (await earlierReply(database, asked.username, attempt)) ?? (await openAccount(database, asked, attempt));
  return done.parse(JSON.parse(reply));
}
