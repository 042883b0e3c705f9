import { checkout } from '../checkout/checkout.ts';
import { keptPayment } from '../orders/kept-payment.ts';
import { activity, noteTouch } from './activity.ts';
import { hubCanCheck, lockTill } from './lock-line.ts';
import { isDue } from './lock-state.ts';
import { useLock } from './lock-store.ts';

const LOOK_EVERY_MS = 500;
const ASLEEP_MS = 10 * LOOK_EVERY_MS;
const TOUCHES = ['pointerdown', 'keydown', 'wheel'] as const;

function look(): void {
  const lock = useLock.getState();
  if (lock.staff.length === 0 || lock.standing.state === 'locked') return;
  const { isHeld, idleMs, hasSold } = activity();
  const sale = checkout.getSnapshot();
  const moneyOut = isHeld || sale.matches('sending') || keptPayment.read() !== null;
  // The till's other tabs cannot see this payment.
  if (moneyOut) noteTouch();
  const moment = {
    moneyOut,
    idleMs,
    hasSold,
    ringing: sale.context.cart.lines.length > 0 && !document.hidden,
    hubCanCheck: hubCanCheck() && !document.hidden,
  };
  if (isDue(lock, moment)) lockTill();
}

/** Locks the till whenever that is due, until the returned function is called. */
export function lockWhenDue(): () => void {
  let lookedAt = Date.now();
  const timer = setInterval(() => {
    lookedAt = Date.now();
    look();
  }, LOOK_EVERY_MS);
  const touched = (): void => {
    // Timers stand still while a tablet sleeps, and the touch that wakes it must not wipe out the time asleep.
    if (Date.now() - lookedAt > ASLEEP_MS) look();
    noteTouch();
  };
  for (const type of TOUCHES) addEventListener(type, touched, { capture: true, passive: true });
  return () => {
    clearInterval(timer);
    for (const type of TOUCHES) removeEventListener(type, touched, { capture: true });
  };
}
