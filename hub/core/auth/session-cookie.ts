import type { FastifyReply, FastifyRequest } from 'fastify';
import type { ScreenRole } from '#shared/access/screen-roles.ts';

const SECURE_PREFIX = '__Host-';
const ATTRIBUTES = { path: '/', httpOnly: true, sameSite: 'lax' } as const;

const isSecure = (request: FastifyRequest): boolean => request.protocol === 'https';

/**
 * A browser shares a host's cookies between HTTP and HTTPS, and plain HTTP can neither read nor replace a Secure
 * one. So a person's Secure cookie has a name of its own, and leaves the plain name free. A paired screen has one
 * cookie for both, so that it stays paired at the address where its orders may be waiting.
 */
export class SessionCookie {
  private readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  ofScreen({ cookies }: FastifyRequest, role: ScreenRole): string | undefined {
    return cookies[this.screenName(role)];
  }

  /** The one that counts comes first. */
  ofPerson(request: FastifyRequest): string[] {
    return this.personNames(request).flatMap((name) => request.cookies[name] ?? []);
  }

  set(reply: FastifyReply, token: string, maxAge: number, role?: ScreenRole): void {
    const secure = !role && isSecure(reply.request);
    const name = role ? this.screenName(role) : (secure ? SECURE_PREFIX : '') + this.name;
    reply.setCookie(name, token, { ...ATTRIBUTES, secure, maxAge });
  }

  clearPerson(reply: FastifyReply): void {
    for (const name of this.personNames(reply.request))
      reply.clearCookie(name, { ...ATTRIBUTES, secure: name.startsWith(SECURE_PREFIX) });
  }

  private screenName(role: ScreenRole): string {
    return `${this.name}_${role}`;
  }

  private personNames(request: FastifyRequest): string[] {
    return isSecure(request) ? [SECURE_PREFIX + this.name, this.name] : [this.name];
  }
}
