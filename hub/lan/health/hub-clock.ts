import { uptime } from 'node:os';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** No hub ran before the first, and a clock that says the second is wrong. */
export const EARLIEST = Date.UTC(2025, 0, 1);
export const LATEST = Date.UTC(2080, 0, 1);

// More than a time server ever corrects a working clock by.
const SMALL_STEP_MS = 5 * MINUTE_MS;
// A restaurant may close for a season, or for a year's building work.
const LONGEST_CLOSING_MS = 400 * DAY_MS;
// A computer with no clock battery resumes from when it was switched off, until a time server answers.
const CATCHING_UP_MS = 15 * MINUTE_MS;
// The server may answer only hours later, with a month's holiday to make up.
const LONGEST_LEAP_MS = 45 * DAY_MS;
const LEAP_STANDS_AFTER_MS = DAY_MS;

/** The computer's three clocks, in milliseconds. */
export interface Machine {
  /** What it says the time is. */
  now: () => number;
  /** Never jumps, but stands still while the computer sleeps. */
  ticks: () => number;
  /** Since it was switched on, sleep included. Slow to read. */
  uptime: () => number;
}

const THIS_MACHINE: Machine = {
  now: () => Date.now(),
  ticks: () => performance.now(),
  uptime: () => uptime() * 1000,
};

/** Where the hub's time comes from, when not from the computer. */
export type OwnTime = 'lastRecord' | 'beforeTheJump' | 'owner';

export type Doubt =
  | { kind: 'keepsOwnTime'; from: OwnTime; computerAheadMs: number }
  | { kind: 'leapt'; byMs: number };

/**
 * The time that sales are dated by. It is the computer's while that is believable. Otherwise it runs on from the
 * last good time, so a wrong clock never reaches a business day, a session, a timer or what is pruned.
 * It goes back only when the owner says so, or when the computer takes back a leap.
 */
export class HubClock {
  private readonly machine: Machine;
  private time: number;
  private lastNow: number;
  private lastTicks: number;
  private sleptMs: number;
  private own: { from: OwnTime; computerAheadMs: number } | null = null;
  private leap: { byMs: number; atTicks: number } | null = null;

  constructor(lastRecordedAt: number, machine = THIS_MACHINE) {
    this.machine = machine;
    this.time = Math.max(lastRecordedAt, EARLIEST);
    this.lastNow = machine.now();
    this.lastTicks = machine.ticks();
    this.sleptMs = machine.uptime() - this.lastTicks;
    this.keepOwnTime('lastRecord');
    this.judge();
  }

  readonly now = (): number => {
    const [now, ticks] = [this.machine.now(), this.machine.ticks()];
    const elapsed = ticks - this.lastTicks;
    const hasJumped = Math.abs(now - this.lastNow - elapsed) > SMALL_STEP_MS;
    [this.lastNow, this.lastTicks] = [now, ticks];
    // After a small step back it runs at half speed until the computer has caught up.
    if (!this.own && !hasJumped) this.time = Math.max(now, this.time + elapsed / 2);
    else {
      this.time += elapsed + (hasJumped ? this.newSleep() : 0);
      if (hasJumped || this.agreesWith(this.time)) this.judge();
    }
    return Math.floor(this.time);
  };

  computerNow(): number {
    return this.machine.now();
  }

  doubt(): Doubt | null {
    this.now();
    if (this.leap && this.lastTicks - this.leap.atTicks > LEAP_STANDS_AFTER_MS) this.leap = null;
    if (this.own) return { kind: 'keepsOwnTime', ...this.own };
    return this.leap && { kind: 'leapt', byMs: this.leap.byMs };
  }

  /** The owner's word. */
  set(instant: number): void {
    this.now();
    this.time = instant;
    this.leap = null;
    if (this.agreesWith(instant)) this.follow();
    else this.keepOwnTime('owner');
  }

  private judge(): void {
    const aheadMs = this.lastNow - this.time;
    if (this.agreesWith(this.time)) this.follow();
    else if (this.leap && this.agreesWith(this.time - this.leap.byMs)) {
      this.time = this.lastNow;
      this.leap = null;
      this.follow();
    } else if (aheadMs > 0 && this.lastNow < this.latestAfterClosing()) this.follow();
    else if (aheadMs > 0 && aheadMs < LONGEST_LEAP_MS) {
      this.leap = { byMs: aheadMs + (this.leap?.byMs ?? 0), atTicks: this.lastTicks };
      this.follow();
    } else this.keepOwnTime(this.own?.from ?? 'beforeTheJump');
  }

  /** Only a hub that has just been switched on, or has not learnt the time since, may find that it is much later. */
  private latestAfterClosing(): number {
    const isUnsure = this.own?.from === 'lastRecord' || this.machine.uptime() < CATCHING_UP_MS;
    if (!isUnsure) return -Infinity;
    const hasNeverKnown = this.time < EARLIEST + LONGEST_LEAP_MS;
    return hasNeverKnown ? LATEST : this.time + LONGEST_CLOSING_MS;
  }

  private agreesWith(time: number): boolean {
    return Math.abs(this.lastNow - time) <= SMALL_STEP_MS;
  }

  private newSleep(): number {
    const before = this.sleptMs;
    this.sleptMs = this.machine.uptime() - this.lastTicks;
    // Some systems work uptime out from the very clock that has jumped.
    const slept = this.sleptMs - before;
    return slept > SMALL_STEP_MS && slept < LONGEST_LEAP_MS ? slept : 0;
  }

  private follow(): void {
    this.own = null;
    this.time = Math.max(this.time, this.lastNow);
  }

  private keepOwnTime(from: OwnTime): void {
    this.own = { from, computerAheadMs: this.lastNow - this.time };
  }
}
