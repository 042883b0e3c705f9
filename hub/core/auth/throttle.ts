import { LRUCache } from 'lru-cache';
import { Refusal } from '#shared/refusal.ts';
import type { Clock } from '../db/database.ts';
import { Turns } from '../turns.ts';

const WINDOW_MS = 5 * 60 * 1000;
const REMEMBERED_CALLERS = 10_000;

/** Limits wrong guesses, never right ones: twenty tills behind one address can all sign in at once. */
export class Throttle {
  private readonly failures = new LRUCache<string, number[]>({ max: REMEMBERED_CALLERS });
  private readonly turns = new Turns();
  private readonly limit: number;
  private readonly clock: Clock;

  constructor(limit: number, clock: Clock) {
    this.limit = limit;
    this.clock = clock;
  }

  /** `guess` resolves to null when it was wrong. One key's guesses take turns, so a burst cannot outrun the count. */
  attempt<Result>(key: string, guess: () => Promise<Result | null>): Promise<Result | null> {
    return this.turns.take(key, async () => {
      const now = this.clock();
      const recent = (this.failures.get(key) ?? []).filter((at) => Math.abs(now - at) < WINDOW_MS);
      if (recent.length >= this.limit) {
        throw new Refusal(429, `Too many wrong attempts. Please try again in ${WINDOW_MS / 60_000} minutes.`);
      }
      const result = await guess();
      if (result === null) this.failures.set(key, [...recent, now]);
      return result;
    });
  }
}
