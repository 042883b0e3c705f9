import type { IncomingMessage } from 'node:http';
import { parseSetCookie, type Cookie } from 'set-cookie-parser';
import { causeOf } from '#lan/backups/disk.ts';
import { roleNamed, type ScreenRole } from '#shared/access/screen-roles.ts';
import { API_ROOT } from '#shared/api/endpoint.ts';
import { pairingApi } from '#shared/api/pairing.ts';
import type { MetHub } from './meet.ts';
import type { Memory, Pin } from './memory.ts';

const CLAIM = API_ROOT + pairingApi.claim.path;
const ROLE_COOKIE = /^servery_hub_(\w+)$/;

/** The hub says when a credential has run out. This computer's clock is not asked: it may be years off. */
const isWithdrawn = ({ value, maxAge }: Cookie): boolean => value === '' || (maxAge ?? 1) <= 0;

/**
 * Which hub this screen belongs to, and the cookies it was given. They are kept here and never in the browser,
 * which writes them to disk late, and to which every hub would be the same localhost.
 */
export class Trust {
  private readonly memory: Memory;
  private readonly askedRole: ScreenRole;
  private readonly say: (news: string) => void;
  private pinned: Pin | null;
  private jar: { hubId: string; cookies: Map<string, string> } | null;
  private onDisk: string;
  private isWriteFailing = false;

  constructor(memory: Memory, askedRole: ScreenRole, say: (news: string) => void) {
    this.memory = memory;
    this.askedRole = askedRole;
    this.say = say;
    const pin = memory.readPin();
    this.pinned = pin;
    this.jar = pin && { hubId: pin.id, cookies: new Map(Object.entries(pin.cookies)) };
    this.onDisk = JSON.stringify(pin);
  }

  get pin(): Readonly<Pin> | null {
    return this.pinned;
  }

  /** The manager's choice stands until someone changes `--role`. */
  get role(): ScreenRole {
    return this.pinned?.askedRole === this.askedRole ? this.pinned.role : this.askedRole;
  }

  cookieFor({ id }: MetHub): string {
    if (this.jar?.hubId !== id) return '';
    return [...this.jar.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  /** Takes the cookies of a hub's answer. The one that ends a pairing pins that hub. */
  takeCookies(hub: MetHub, request: IncomingMessage, answer: IncomingMessage): void {
    const given = parseSetCookie(answer.headers['set-cookie'] ?? [], { decodeValues: false, split: false });
    if (given.length === 0 || (this.pinned && this.pinned.id !== hub.id)) return;
    if (this.jar?.hubId !== hub.id) this.jar = { hubId: hub.id, cookies: new Map() };
    for (const cookie of given) {
      if (isWithdrawn(cookie)) {
        this.jar.cookies.delete(cookie.name);
        continue;
      }
      this.jar.cookies.set(cookie.name, cookie.value);
      const role = roleNamed(ROLE_COOKIE.exec(cookie.name)?.[1]);
      if (role && request.url === CLAIM) this.pinTo(hub, role);
    }
    this.save();
  }

  /** Notes where the pinned hub is now, and what it is called. */
  sawAt({ id, name, place }: MetHub): void {
    if (this.pinned?.id !== id) return;
    this.pinned = { ...this.pinned, name, lastPlace: place };
    this.save();
  }

  forget(): void {
    this.memory.erasePin();
    this.pinned = this.jar = null;
    this.onDisk = '';
  }

  private pinTo({ id, name, authority, place }: MetHub, role: ScreenRole): void {
    this.pinned = { id, name, authority, lastPlace: place, askedRole: this.askedRole, role, cookies: {} };
    this.say(`Paired with ${JSON.stringify(name)} as ${role}.`);
  }

  /** A full disk does not stop the screen. The write is tried again each time the hub is seen. */
  private save(): void {
    if (!this.pinned) return;
    this.pinned = { ...this.pinned, cookies: Object.fromEntries(this.jar?.cookies ?? []) };
    const text = JSON.stringify(this.pinned);
    if (text === this.onDisk) return;
    try {
      this.memory.writePin(this.pinned);
      this.onDisk = text;
      this.isWriteFailing = false;
    } catch (error) {
      if (!this.isWriteFailing)
        this.say(`Cannot save the pairing in ${this.memory.folder}: ${causeOf(error)}.`);
      this.isWriteFailing = true;
    }
  }
}
