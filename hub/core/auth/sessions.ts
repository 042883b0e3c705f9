import { createHash, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { mayAccess, type Access } from '#shared/access/scopes.ts';
import { SCREEN_CALLS } from '#shared/access/screen-calls.ts';
import { ROLE_HEADER, roleNamed, type ScreenRole } from '#shared/access/screen-roles.ts';
import { RESTAURANT_HEADER, type Endpoint } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Database } from '../db/database.ts';
import type { Member } from '../db/directory.ts';
import type { PairedScreenRow, SessionRow, UserRow } from '../db/tables.ts';
import { newId, type Writer } from '../db/writer.ts';
import { ifThereIsRoom } from '../disk-full.ts';
import { SessionCookie } from './session-cookie.ts';

// Counted from the last refresh, and long enough to outlast a seasonal closing.
const LIFETIME_MS = 180 * 24 * 60 * 60 * 1000;

const TOKEN = /^([\w-]+)\.([\w-]+)\.([\w-]+)$/;

export interface Caller {
  tenantId: string;
  sessionId: string;
  /** `tenant.session.secret`, as the cookie holds it. */
  token: string;
  user: UserRow;
  /** Set where the credential is a paired screen's. */
  screen: PairedScreenRow | null;
  unlockedWith: SessionRow['unlockedWith'];
}

/** A session that has its secret, but no user yet. */
export type NewSession = Pick<SessionRow, 'id' | 'secretHash' | 'userAgent' | 'ip'>;

export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** The ticket, `session.secret`, is all of a token but its restaurant. */
export function newSession({ headers, ip }: FastifyRequest): { session: NewSession; ticket: string } {
  const id = newId();
  const secret = randomBytes(32).toString('base64url');
  const userAgent = headers['user-agent']?.slice(0, 300) ?? '';
  return { session: { id, secretHash: hashOf(secret), userAgent, ip }, ticket: `${id}.${secret}` };
}

export function openSession(db: Writer, session: NewSession, userId: string): Promise<void> {
  return db.insert('sessions', {
    ...session,
    userId,
    unlockedWith: null,
    createdAt: db.now,
    expiresAt: db.now + LIFETIME_MS,
  });
}

/** Sessions are rows, read on every request, so a change to a user takes effect at once. */
export class Sessions {
  /** Whether a restaurant is closed for want of a subscription. Set only by a cloud that charges. */
  hasLapsed: ((tenantId: string) => Promise<boolean>) | undefined;
  private readonly database: Database;
  private readonly cookie: SessionCookie;

  constructor(database: Database, cookieName: string) {
    this.database = database;
    this.cookie = new SessionCookie(cookieName);
  }

  async callerWith(token = ''): Promise<Caller | null> {
    const [, tenantId, sessionId, secret] = TOKEN.exec(token) ?? [];
    if (!tenantId || !sessionId || !secret) return null;
    const db = this.database.reader(tenantId);
    const session = await db.find('sessions', sessionId);
    if (session?.secretHash !== hashOf(secret) || session.expiresAt <= db.now) return null;
    const user = await db.find('users', session.userId);
    if (user?.archivedAt !== null) return null;
    const screen = user.screenRole && (await db.get('pairedScreens', user.id));
    return { tenantId, sessionId, token, user, screen, unlockedWith: session.unlockedWith };
  }

  /** The screen paired for the role that the request names, or else whoever is signed in. */
  async callerOf(
    request: FastifyRequest,
    role = roleNamed(request.headers[ROLE_HEADER]),
    restaurant = request.headers[RESTAURANT_HEADER],
  ): Promise<Caller> {
    const paired = role && (await this.callerWith(this.cookie.ofScreen(request, role)));
    const caller = paired ?? (await this.callerWith(this.cookie.ofPerson(request)[0]));
    if (!caller) throw new Refusal(401, 'You are not signed in. Please sign in again.');
    // All tabs share the cookie. One left open must not hand its orders to the restaurant that signed in next.
    if (restaurant && restaurant !== caller.tenantId)
      throw new Refusal(401, 'This browser is now signed in to another restaurant.');
    return caller;
  }

  /** A route that is no endpoint is closed to screens. */
  async admit(request: FastifyRequest, access: Access, endpoint?: Endpoint): Promise<Caller> {
    const caller = await this.callerOf(request);
    if (caller.screen && !SCREEN_CALLS[caller.screen.role].some((open) => open === endpoint))
      throw notThisScreen();
    if (!mayAccess(caller.user, access)) throw forbidden(access);
    return caller;
  }

  async start(user: Member, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { session, ticket } = newSession(request);
    await this.database.write(user.tenantId, async (db) => {
      // A reset that ended every session while the old password was being checked must end this one too.
      if ((await db.find('users', user.id))?.passwordHash !== user.passwordHash) throw wrongCredentials();
      await openSession(db, session, user.id);
    });
    this.setCookie(reply, `${user.tenantId}.${ticket}`);
  }

  async extend({ tenantId, sessionId, token, screen }: Caller, reply: FastifyReply): Promise<void> {
    const extended = this.database.write(tenantId, async (db) => {
      if (await db.find('sessions', sessionId))
        await db.update('sessions', sessionId, { expiresAt: db.now + LIFETIME_MS });
    });
    // Every screen asks this as it opens.
    await ifThereIsRoom(extended);
    this.setCookie(reply, token, screen?.role);
  }

  /** Signs a person out. Only a manager ends a screen's session. */
  async end(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    for (const token of this.cookie.ofPerson(request)) {
      const caller = await this.callerWith(token);
      if (caller && !caller.screen)
        await this.database.write(caller.tenantId, (db) => db.delete('sessions', caller.sessionId));
    }
    this.cookie.clearPerson(reply);
  }

  private setCookie(reply: FastifyReply, token: string, role?: ScreenRole): void {
    this.cookie.set(reply, token, LIFETIME_MS / 1000, role);
  }
}

export function wrongCredentials(): Refusal {
  return new Refusal(401, 'Username or password is incorrect!');
}

export function notThisScreen(): Refusal {
  return new Refusal(403, 'This screen is paired for other work.');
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
