import { randomInt } from 'node:crypto';
import type { NewSession } from '#core/auth/sessions.ts';
import type { Clock } from '#core/db/database.ts';
import type { ScreenRole } from '#shared/access/screen-roles.ts';
import { CODE_DIGITS } from '#shared/api/paired-screens.ts';
import { Refusal } from '#shared/refusal.ts';

const CODE_LIFE_MS = 10 * 60 * 1000;
// So few of the million are ever out that a mistyped code is nobody's, whatever a guest on the Wi-Fi asks for.
const MOST_FROM_ONE_ADDRESS = 20;
const MOST_IN_ALL = 500;

export interface WaitingScreen {
  role: ScreenRole;
  session: NewSession;
  askedAt: number;
}

/** The screens that are showing a code. A restart forgets them, and they ask for another. */
export class WaitingRoom {
  /** By code, oldest first. */
  private readonly waiting = new Map<string, WaitingScreen>();
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Answers the code to show. */
  enter(role: ScreenRole, session: NewSession): string {
    const neighbours = [...this.current()].filter(([, each]) => each.session.ip === session.ip);
    if (neighbours.length >= MOST_FROM_ONE_ADDRESS) this.waiting.delete(neighbours[0]?.[0] ?? '');
    if (this.waiting.size >= MOST_IN_ALL)
      throw new Refusal(429, 'Too many screens are waiting to be paired. Please try again in a few minutes.');
    let code: string;
    do code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
    while (this.waiting.has(code));
    this.waiting.set(code, { role, session, askedAt: this.clock() });
    return code;
  }

  showing(code: string): WaitingScreen | null {
    return this.current().get(code) ?? null;
  }

  holds(sessionId: string): boolean {
    return [...this.current().values()].some(({ session }) => session.id === sessionId);
  }

  /** Its code is used up, and its ticket no longer waits. */
  leave(sessionId: string): void {
    for (const [code, { session }] of this.waiting) if (session.id === sessionId) this.waiting.delete(code);
  }

  private current(): Map<string, WaitingScreen> {
    const now = this.clock();
    for (const [code, { askedAt }] of this.waiting)
      if (Math.abs(now - askedAt) >= CODE_LIFE_MS) this.waiting.delete(code);
    return this.waiting;
  }
}
