/**
 * Stamps from a hybrid logical clock (Kulkarni and others, "Logical Physical Clocks", 2014). Each is later than
 * the one before, whatever the wall clock does, yet stays close to real time. They sort as plain strings:
 * milliseconds, then a counter, then the origin as a tie-break.
 */

const TIME_DIGITS = 15;
const COUNTER_DIGITS = 4;
const COUNTER_LIMIT = 10 ** COUNTER_DIGITS;

export const STAMP = new RegExp(`^\\d{${TIME_DIGITS}}-\\d{${COUNTER_DIGITS}}-[\\da-f]{12}$`);

function stampOf(time: number, counter: number, origin: string): string {
  return `${String(time).padStart(TIME_DIGITS, '0')}-${String(counter).padStart(COUNTER_DIGITS, '0')}-${origin}`;
}

export function firstStamp(origin: string): string {
  return stampOf(0, 0, origin);
}

export function stampAfter(latest: string, now: number, origin: string): string {
  const [time = 0, counter = 0] = latest.split('-', 2).map(Number);
  if (now > time) return stampOf(now, 0, origin);
  return counter + 1 < COUNTER_LIMIT ? stampOf(time, counter + 1, origin) : stampOf(time + 1, 0, origin);
}

export function laterOf(stamp: string, other = ''): string {
  return other > stamp ? other : stamp;
}

export function timeOf(stamp: string): number {
  return Number(stamp.slice(0, TIME_DIGITS));
}

export function originOf(stamp: string): string {
  return stamp.slice(TIME_DIGITS + COUNTER_DIGITS + 2);
}
