import { call } from '#kit/api/call.ts';
import { Refused, request } from '#kit/api/request.ts';
import { tillLockApi } from '#shared/api/pins.ts';
import { live } from '../live.ts';
import { noteArrival } from './activity.ts';
import { afterHearing, isUnproven, type Lock } from './lock-state.ts';
import { setLock, useLock } from './lock-store.ts';

// A PIN takes the hub a fraction of a second. This is all that a cashier is kept waiting on a dead line.
const PATIENCE_MS = 4000;
const RETRY_MS = 3000;
// A hub whose socket is well and whose answers are not must not ask for a PIN at every tap.
const RESPITE_MS = 2 * 60_000;

/** Counts changes of hands, so that an answer from before one is not taken for news. */
let turn = 0;
let unlocking = 0;
let respiteUntil = 0;

function stand(standing: Lock['standing']): void {
  turn++;
  if (standing.state !== 'locked') noteArrival();
  setLock({ ...useLock.getState(), standing });
}

export function hubCanCheck(): boolean {
  return live.useConnection.getState().state === 'live' && performance.now() >= respiteUntil;
}

/** Resolves to whether the till and the hub now agree on who is at it. */
async function agreeWithHub(): Promise<boolean> {
  const asked = turn;
  const status = await call(tillLockApi.status, {});
  if (asked !== turn || unlocking > 0) return false;
  setLock(afterHearing(useLock.getState(), status));
  // The till was locked while the hub could not be told.
  if (status.atTill !== null && isUnproven(useLock.getState())) await request(tillLockApi.lock, {});
  return true;
}

let retry: number | undefined;

function askHub(): void {
  clearTimeout(retry);
  const later = (): void => {
    clearTimeout(retry);
    if (live.useConnection.getState().state !== 'lost') retry = window.setTimeout(askHub, RETRY_MS);
  };
  agreeWithHub().then((agreed) => agreed || later(), later);
}

/** Keeps the list of staff fresh, and the hub's lock in step with this one, until the returned function is called. */
export function followHub(): () => void {
  askHub();
  const stops = [live.onStale(['staff', 'settings'], askHub), live.onReturn(() => (respiteUntil = 0))];
  return () => {
    clearTimeout(retry);
    for (const stop of stops) stop();
  };
}

/** The screen locks at once, whatever becomes of telling the hub. */
export function lockTill(): void {
  stand({ state: 'locked' });
  request(tillLockApi.lock, {}).catch(askHub);
}

/** For when the hub is known to be away. */
export function enterOnTrust(id: string): void {
  stand({ state: 'onTrust', id });
}

const isVerdict = (error: unknown): boolean => error instanceof Refused && error.status < 500;

/** Rejects only if the hub turns the PIN down. If it fails or says nothing, the cashier is let in on trust. */
export function unlockTill(id: string, pin: string): Promise<void> {
  let mine = turn;
  unlocking++;
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      if (mine === turn && useLock.getState().standing.state === 'locked') {
        respiteUntil = performance.now() + RESPITE_MS;
        enterOnTrust(id);
        mine = turn;
      }
      resolve();
    };
    const patience = setTimeout(giveUp, PATIENCE_MS);
    // An answer that comes after that still counts.
    void request(tillLockApi.unlock, { userId: id, pin })
      .then(
        () => {
          if (mine === turn) stand({ state: 'proven', id });
          resolve();
        },
        (error: Error) => {
          if (!isVerdict(error)) return giveUp();
          respiteUntil = 0;
          reject(error);
        },
      )
      .finally(() => {
        clearTimeout(patience);
        unlocking--;
        askHub();
      });
  });
}
