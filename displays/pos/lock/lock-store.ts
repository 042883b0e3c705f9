import * as z from 'zod';
import { create } from 'zustand';
import { currentUser } from '#kit/api/session.ts';
import { stored } from '#kit/device/stored.ts';
import type { StaffMember } from '#shared/api/pins.ts';
import { isUnproven, lockSchema, NO_LOCK, whoIsAt, type Lock } from './lock-state.ts';

const KEY = 'servery.lock';

const kept = stored(KEY, z.object({ screenId: z.string().optional(), lock: lockSchema }));

/** The same in every tab of a paired till. A till that someone has signed in to has no lock. */
export const useLock = create<Lock>(() => NO_LOCK);

export function setLock(lock: Lock): void {
  useLock.setState(lock, true);
  kept.write({ screenId: currentUser()?.userId, lock });
}

function recallLock(): void {
  const copy = kept.read();
  useLock.setState(copy && copy.screenId === currentUser()?.userId ? copy.lock : NO_LOCK, true);
}

/** Starts from what this browser last knew, and follows its other tabs until the returned function is called. */
export function followKeptLock(): () => void {
  const follow = ({ key }: StorageEvent): void => {
    if (key === KEY) recallLock();
  };
  recallLock();
  addEventListener('storage', follow);
  return () => {
    removeEventListener('storage', follow);
    useLock.setState(NO_LOCK, true);
  };
}

/** Each time the hub starts to answer this till in full. */
export function onUnlock(listener: () => void): () => void {
  return useLock.subscribe((now, before) => isUnproven(before) && !isUnproven(now) && listener());
}

/** Null where the till is locked, or has no lock. */
export function staffAtTill(): StaffMember | null {
  return whoIsAt(useLock.getState());
}

export function useStaffAtTill(): StaffMember | null {
  return useLock(whoIsAt);
}
