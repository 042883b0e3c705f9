import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Refusal } from '#shared/refusal.ts';
import type { Clock } from '../db/database.ts';
import { Turns } from '../turns.ts';

const MINUTE_MS = 60_000;
const SLIPS_ALLOWED = 5;
const FIRST_WAIT_MS = MINUTE_MS / 2;
// At four tries an hour, half of the four-digit PINs take seven weeks.
const LONGEST_WAIT_MS = 15 * MINUTE_MS;
const TILL_WINDOW_MS = 10 * MINUTE_MS;
// More than one name can run up in that window.
const WRONG_AT_ONE_TILL = 12;
const REMEMBERED = 1000;

interface Misses {
  count: number;
  lastAt: number;
  waitMs: number;
}

/** Names one PIN by its hash, so that a new one starts afresh. */
export const secretIdOf = (hash: string): string => createHash('sha256').update(hash).digest('base64url');

function inWords(ms: number): string {
  return ms > MINUTE_MS * 1.5 ? `${Math.ceil(ms / MINUTE_MS)} minutes` : `${Math.ceil(ms / 1000)} seconds`;
}

/**
 * After five wrong PINs a name must wait, twice as long each time. At a till where many are wrong, a name waits
 * after its first. A till as a whole never waits, so nobody is shut out by guesses at another's name.
 */
export class PinGuesses {
  private readonly byPin = new LRUCache<string, Misses>({ max: REMEMBERED });
  private readonly byTill = new LRUCache<string, number[]>({ max: REMEMBERED });
  private readonly turns = new Turns();
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Guesses at one PIN take turns, so a burst cannot outrun the count. A new PIN starts afresh. */
  attempt(pinId: string, tillId: string, fits: () => Promise<boolean>): Promise<boolean> {
    return this.turns.take(pinId, async () => {
      const misses = this.byPin.get(pinId);
      const leftMs = misses ? misses.waitMs - Math.abs(this.clock() - misses.lastAt) : 0;
      if (leftMs > 0)
        throw new Refusal(429, `Too many wrong PINs. Try again in ${inWords(Math.max(leftMs, 2000))}.`);
      const isRight = await fits();
      if (isRight) this.byPin.delete(pinId);
      else this.noteMiss(pinId, tillId);
      return isRight;
    });
  }

  private noteMiss(pinId: string, tillId: string): void {
    const now = this.clock();
    const atTill = (this.byTill.get(tillId) ?? []).filter((at) => Math.abs(now - at) < TILL_WINDOW_MS);
    this.byTill.set(tillId, [...atTill, now]);

    const { count, waitMs } = this.byPin.get(pinId) ?? { count: 0, waitMs: 0 };
    const mustWait = waitMs > 0 || count + 1 >= SLIPS_ALLOWED || atTill.length >= WRONG_AT_ONE_TILL;
    const nextWaitMs = Math.min(Math.max(2 * waitMs, FIRST_WAIT_MS), LONGEST_WAIT_MS);
    this.byPin.set(pinId, { count: count + 1, lastAt: now, waitMs: mustWait ? nextWaitMs : 0 });
  }
}
