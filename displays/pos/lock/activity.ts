import { useEffect } from 'react';
import * as z from 'zod';
import { stored } from '#kit/device/stored.ts';

const SAVED_EVERY_MS = 1000;

// In the browser's storage, so that a touch in one tab counts in all, and a reload is no touch.
const kept = stored('servery.touched', z.object({ at: z.number(), hasSold: z.boolean() }));

let here = { at: Date.now(), hasSold: false };
let keeps = true;
let holds = 0;

const latest = (): typeof here => (keeps && kept.read()) || here;

function note(hasSold: boolean): void {
  here = { at: Date.now(), hasSold };
  keeps = kept.write(here);
}

export function activity(): { idleMs: number; hasSold: boolean; isHeld: boolean } {
  const { at, hasSold } = latest();
  // A device whose clock was put back has been idle for nobody knows how long.
  return { idleMs: Math.abs(Date.now() - at), hasSold, isHeld: holds > 0 };
}

export function noteTouch(): void {
  const { idleMs, hasSold } = activity();
  if (idleMs >= SAVED_EVERY_MS) note(hasSold);
}

export function noteArrival(): void {
  note(false);
}

export function noteSale(): void {
  note(true);
}

/** Keeps the till from locking by itself for as long as a payment, or its change, is on screen. */
export function useHoldLock(isHolding = true): void {
  useEffect(() => {
    if (!isHolding) return;
    holds++;
    return () => {
      holds--;
    };
  }, [isHolding]);
}
