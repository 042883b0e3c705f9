import { mayAccess, SCREEN_SCOPES, type Rights } from './scopes.ts';

export const PIN_DIGITS = { least: 4, most: 8 } as const;

/** When a paired till locks by itself: after each sale, after so long untouched, or never. */
export const TILL_LOCKS = ['afterSale', '30s', '1min', '2min', '5min', '15min', 'never'] as const;
export type TillLock = (typeof TILL_LOCKS)[number];

// Counting up, counting down, and the keypad's middle column both ways.
const RUNS = ['01234567890123456', '98765432109876543', '2580', '0852'];
const REPEATS = /^(\d+)\1+$/;
const STUTTERS = /^(?:(\d)\1+)+$/;

/** What anyone would try first: 0000, 1234, 1212, 1122, 2580. */
export function isObviousPin(pin: string): boolean {
  return REPEATS.test(pin) || STUTTERS.test(pin) || RUNS.some((run) => run.includes(pin));
}

/** A PIN opens nothing for someone who has no business at a till. */
export function mayUseTill(user: Rights): boolean {
  return mayAccess(user, SCREEN_SCOPES.orders);
}

export function maySell(user: Rights): boolean {
  return mayAccess(user, SCREEN_SCOPES.till);
}

/** Tills lock only once someone who may sell has a PIN, or a lock would stop all selling. */
export function tillsLock(pinHolders: readonly Rights[]): boolean {
  return pinHolders.some(maySell);
}
