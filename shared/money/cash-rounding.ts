import { minor, toMinor, ZERO, type Minor } from './money.ts';

/** What is added to reach the nearest step in which cash is taken, a half going up: 14.68 by 0.05 gives 0.02. */
export function cashRoundingOf(amount: Minor, stepInMajor: number, currency: string): Minor {
  const step = toMinor(stepInMajor, currency);
  if (step <= 1) return ZERO;
  const over = amount % step;
  return minor(2 * over >= step ? step - over : 0 - over);
}
