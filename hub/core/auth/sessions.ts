import { createHash, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { mayAccess, type Access } from '#shared/access/scopes.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Database } from '../db/database.ts';
import type { UserRow } from '../db/tables.ts';
import { newId, type Writer } from '../db/writer.ts';
import { ifThereIsRoom } from '../disk-full.ts';

// Counted from the last refresh, and long enough to outlast a seasonal closing.
const LIFETIME_MS = 180 * 24 * 60 * 60 * 1000;

const TOKEN = /^([\w-]+)\.([\w-]+)\.([\w-]+)$/;

export interface Caller {
  tenantId: string;
  sessionId: string;
  /** `tenant.session.secret`, as the cookie holds it. */
  token: string;
  user: UserRow;
}

const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** Sessions are rows, read on every request, so a change to a user takes effect at once. */
export class Sessions {
  private readonly database: Database;
  private readonly cookieName: string;

  constructor(database: Database, cookieName: string) {
    this.database = database;
    this.cookieName = cookieName;
  }

  async callerWith(token = ''): Promise<Caller | null> {
    const [, tenantId, sessionId, secret] = TOKEN.exec(token) ?? [];
    if (!tenantId || !sessionId || !secret) return null;
    const db = this.database.reader(tenantId);
    const session = await db.find('sessions', sessionId);
    if (session?.secretHash !== hashOf(secret) || session.expiresAt <= db.now) return null;
    const user = await db.find('users', session.userId);
    return user?.archivedAt === null ? { tenantId, sessionId, token, user } : null;
  }

  callerOf(request: FastifyRequest): Promise<Caller | null> {
    return this.callerWith(request.cookies[this.cookieName]);
  }

  async admit(request: FastifyRequest, access: Access): Promise<Caller> {
    const caller = await this.callerOf(request);
    if (!caller) throw new Refusal(401, 'You are not signed in. Please sign in again.');
    if (!mayAccess(caller.user, access)) throw forbidden(access);
    return caller;
  }

  async start(
    user: UserRow & { tenantId: string },
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> {
    const id = newId();
    const secret = randomBytes(32).toString('base64url');
    await this.database.write(user.tenantId, (db) =>
      db.insert('sessions', {
        id,
        userId: user.id,
        secretHash: hashOf(secret),
        userAgent: request.headers['user-agent']?.slice(0, 300) ?? '',
        ip: request.ip,
        createdAt: db.now,
        expiresAt: db.now + LIFETIME_MS,
      }),
    );
    this.setCookie(reply, `${user.tenantId}.${id}.${secret}`);
  }

  async extend({ tenantId, sessionId, token }: Caller, reply: FastifyReply): Promise<void> {
    const extended = this.database.write(tenantId, async (db) => {
      if (await db.find('sessions', sessionId))
        await db.update('sessions', sessionId, { expiresAt: db.now + LIFETIME_MS });
    });
    // Every screen asks this as it opens.
    await ifThereIsRoom(extended);
    this.setCookie(reply, token);
  }

  async end(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const caller = await this.callerOf(request);
    if (caller) await this.database.write(caller.tenantId, (db) => db.delete('sessions', caller.sessionId));
    reply.clearCookie(this.cookieName, { path: '/' });
  }

  private setCookie(reply: FastifyReply, token: string): void {
    // `auto`, because a browser drops a Secure cookie sent over the LAN's plain HTTP.
    reply.setCookie(this.cookieName, token, {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure: 'auto',
      maxAge: LIFETIME_MS / 1000,
    });
  }
}

export function forbidden(access: Access): Refusal {
  if (access.length === 0) return new Refusal(403, "Only the restaurant's admin can do this.");
  return new Refusal(
    403,
    `You don't have access to this. It needs one of these scopes: ${[access].flat().join(', ')}.`,
  );
}

/** Signs a user out everywhere, except perhaps on the device they are using. */
export async function endSessionsOf(db: Writer, userId: string, keepSessionId?: string): Promise<void> {
  const sessions = await db.selectFrom('sessions').select('id').where('userId', '=', userId).execute();
  for (const { id } of sessions) if (id !== keepSessionId) await db.delete('sessions', id);
}
