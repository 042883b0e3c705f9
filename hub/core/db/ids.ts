import { randomInt } from 'node:crypto';
import { v7 } from 'uuid';
import type { Clock } from './database.ts';

let clock: Clock = Date.now;
let msecs = -Infinity;
let seq = 0;

/** Queues and lists are in the order of their ids, so ids must follow the server's clock, not the machine's. */
export function dateIdsBy(given: Clock): void {
  clock = given;
  msecs = -Infinity;
}

/** A UUIDv7 that sorts after every other that this process has made. */
export function newId(): string {
  const now = clock();
  // Half of the counter's 32 bits of range are left to count in.
  seq = now > msecs ? randomInt(2 ** 31) : seq + 1;
  msecs = Math.max(msecs, now);
  return v7({ msecs, seq });
}
