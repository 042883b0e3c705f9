import { randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { hashPassword } from '#core/auth/passwords.ts';
import { endSessionsOf, hashOf } from '#core/auth/sessions.ts';
import type { Database } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import type { UserRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { attemptOf, firstReplyTo, once } from '#core/http/idempotency.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import { passwordResetApi } from '#shared/api/password-reset.ts';
import { Refusal } from '#shared/refusal.ts';

export const LINK_MINUTES = 60;
// Whoever floods a mailbox leaves links in it that work, so reaching this locks nobody out.
const MOST_LINKS_AT_ONCE = 5;

type Reset = typeof passwordResetApi.reset;

/** Resolves to a token, `restaurant.secret`, or to null if the user has links enough or this request is a repeat. */
export async function issueToken(
  db: Writer,
  user: UserRow,
  requestKey: string | null,
): Promise<string | null> {
  const passwordMark = hashOf(user.passwordHash);
  const issued = await db.findAll('passwordResets', { userId: user.id }, 'id');
  if (requestKey && issued.some((reset) => reset.requestKey === requestKey)) return null;
  const working = issued.filter((reset) => reset.passwordMark === passwordMark && reset.expiresAt > db.now);
  if (working.length >= MOST_LINKS_AT_ONCE) return null;

  const token = `${db.tenantId}.${randomBytes(32).toString('base64url')}`;
  const expiresAt = db.now + LINK_MINUTES * 60_000;
  await db.insert('passwordResets', {
    id: hashOf(token),
    userId: user.id,
    passwordMark,
    requestKey,
    expiresAt,
  });
  return token;
}

/** For a link whose mail never left, so that it does not stand in the way of the next. */
export function withdrawToken(db: Writer, token: string): Promise<void> {
  return db.delete('passwordResets', hashOf(token));
}

async function holderOf(db: Reader, token: string): Promise<UserRow> {
  const reset = await db.find('passwordResets', hashOf(token));
  const user = reset && reset.expiresAt > db.now ? await db.find('users', reset.userId) : undefined;
  if (user?.archivedAt === null && hashOf(user.passwordHash) === reset?.passwordMark) return user;
  throw new Refusal(400, 'This link has expired or has already been used. Please ask for a new one.');
}

async function replacePassword(db: Writer, token: string, passwordHash: string): Promise<ReplyOf<Reset>> {
  const { id, username } = await holderOf(db, token);
  await db.update('users', id, { passwordHash });
  await endSessionsOf(db, id);
  return { message: 'Password changed. You can sign in now.', username, restaurant: db.tenantId };
}

export async function resetPassword(
  database: Database,
  request: FastifyRequest,
  asked: Received<Reset>,
): Promise<ReplyOf<Reset>> {
  const { token, password } = asked;
  const [tenantId = ''] = token.split('.');
  const attempt = await attemptOf(request, asked);
  const reader = database.reader(tenantId);
  // A made-up token stops here, before it costs a hash or takes a restaurant's lock.
  await holderOf(reader, token).catch(async (refusal: unknown) => {
    if (!(await firstReplyTo(reader, attempt))) throw refusal;
  });
  const passwordHash = await hashPassword(password);
  const reply = await database.write(tenantId, (db) =>
    once(db, attempt, async () => JSON.stringify(await replacePassword(db, token, passwordHash))),
  );
  return passwordResetApi.reset.reply.parse(JSON.parse(reply));
}
