import * as z from 'zod';
import type { TillLock } from '#shared/access/pin.ts';
import { lockStatus, type LockStatus, type StaffMember } from '#shared/api/pins.ts';

const SECOND_MS = 1000;
const MINUTE_MS = 60_000;

const IDLE_MS: Record<TillLock, number> = {
  // A till that was unlocked for something other than a sale must still lock.
  afterSale: MINUTE_MS,
  '30s': 30 * SECOND_MS,
  '1min': MINUTE_MS,
  '2min': 2 * MINUTE_MS,
  '5min': 5 * MINUTE_MS,
  '15min': 15 * MINUTE_MS,
  never: Infinity,
};

// Time to read a token or reach for Receipt, and longer than the gap between two taps of one sale.
const PAUSE_MS = 5 * SECOND_MS;

const standing = z.discriminatedUnion('state', [
  z.object({ state: z.literal('locked') }),
  /** The hub has checked their PIN. */
  z.object({ state: z.literal('proven'), id: z.string() }),
  /** They picked their name when the hub could not be asked. */
  z.object({ state: z.literal('onTrust'), id: z.string() }),
  /** Nobody had a PIN when the till was last used, so it sells in its own name. */
  z.object({ state: z.literal('open') }),
]);

/** All that a browser keeps of the lock. Nothing in it helps to check a PIN. */
export const lockSchema = lockStatus.omit({ atTill: true }).extend({ standing });

export type Lock = z.output<typeof lockSchema>;

export const NO_LOCK: Lock = { staff: [], tillLock: 'never', standing: { state: 'open' } };

export function whoIsAt({ staff, standing: at }: Lock): StaffMember | null {
  return 'id' in at ? (staff.find(({ id }) => id === at.id) ?? null) : null;
}

/** The hub would refuse what this till asks, or credit it to somebody else. */
export function isUnproven({ staff, standing: at }: Lock): boolean {
  return staff.length > 0 && at.state !== 'proven';
}

/** The hub's word ends a turn at the till at once. It never starts one: only a PIN typed here does. */
export function afterHearing(lock: Lock, { staff, tillLock, atTill }: LockStatus): Lock {
  if (staff.length === 0) return { ...NO_LOCK, tillLock };
  const heard = { ...lock, staff, tillLock };
  const at = lock.standing;
  const isOver = at.state === 'proven' ? at.id !== atTill : at.state === 'onTrust' && !whoIsAt(heard);
  return isOver ? { ...heard, standing: { state: 'locked' } } : heard;
}

export interface Moment {
  /** A payment is being taken, or its change is on show. */
  moneyOut: boolean;
  idleMs: number;
  /** A cart has something in it. */
  ringing: boolean;
  /** Since the till was unlocked. */
  hasSold: boolean;
  hubCanCheck: boolean;
}

export function isDue(lock: Lock, { moneyOut, idleMs, ringing, hasSold, hubCanCheck }: Moment): boolean {
  if (lock.staff.length === 0 || lock.standing.state === 'locked' || moneyOut) return false;
  const paused = idleMs >= PAUSE_MS;
  if (isUnproven(lock) && hubCanCheck && (paused || !ringing)) return true;
  if (lock.tillLock === 'afterSale' && hasSold && (paused || ringing)) return true;
  return idleMs >= IDLE_MS[lock.tillLock];
}
