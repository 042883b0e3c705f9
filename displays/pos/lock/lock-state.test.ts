import { expect, test } from 'vitest';
import { afterHearing, isDue, NO_LOCK, type Lock, type Moment } from './lock-state.ts';

const asha = { id: 'asha', name: 'Asha', maySell: true, isManager: false, pinDigits: 4 };
const ben = { ...asha, id: 'ben', name: 'Ben' };
const proven: Lock = { staff: [asha, ben], tillLock: '2min', standing: { state: 'proven', id: 'asha' } };
const onTrust: Lock = { ...proven, standing: { state: 'onTrust', id: 'asha' } };
const locked: Lock = { ...proven, standing: { state: 'locked' } };

const due = (lock: Lock, moment: Partial<Moment>) =>
  isDue(lock, { moneyOut: false, idleMs: 0, ringing: false, hasSold: false, hubCanCheck: true, ...moment });
const stateAfter = (lock: Lock, atTill: string | null, staff = [asha, ben]) =>
  afterHearing(lock, { staff, atTill, tillLock: '2min' }).standing.state;

test('a till locks once it has been idle for as long as the owner chose, cart or no cart', () => {
  expect(due(proven, { idleMs: 119_000, hasSold: true })).toBe(false);
  expect(due(proven, { idleMs: 120_000, ringing: true })).toBe(true);
  expect(due({ ...proven, tillLock: 'never' }, { idleMs: 1e9 })).toBe(false);
  expect(due({ ...NO_LOCK, tillLock: '30s' }, { idleMs: 1e9 })).toBe(false);
});

test('nothing locks a till while money is being taken or change is on show', () => {
  for (const lock of [proven, onTrust, { ...proven, tillLock: 'afterSale' } as const])
    expect(due(lock, { moneyOut: true, idleMs: 1e9, hasSold: true })).toBe(false);
});

test('locking after each sale leaves a moment to read the token, but none to ring the next guest', () => {
  const lock: Lock = { ...proven, tillLock: 'afterSale' };
  expect(due(lock, { ringing: true, idleMs: 30_000 })).toBe(false);
  expect(due(lock, { hasSold: true, idleMs: 2000 })).toBe(false);
  expect(due(lock, { hasSold: true, idleMs: 5000 })).toBe(true);
  expect(due(lock, { hasSold: true, ringing: true })).toBe(true);
  expect(due(lock, { idleMs: 60_000 })).toBe(true);
});

test('someone let in on trust is asked for their PIN once the hub is back, but not between two taps', () => {
  expect(due(onTrust, { hubCanCheck: false, idleMs: 60_000 })).toBe(false);
  expect(due(onTrust, { ringing: true, idleMs: 2000 })).toBe(false);
  expect(due(onTrust, { ringing: true, idleMs: 5000 })).toBe(true);
  expect(due(onTrust, {})).toBe(true);
});

test("the restaurant's first PIN lets a sale in progress finish", () => {
  const lock = afterHearing(NO_LOCK, { staff: [asha], atTill: null, tillLock: 'never' });
  expect([due(lock, { ringing: true }), due(lock, {})]).toEqual([false, true]);
});

test('the hub can end a turn at the till, but not start one', () => {
  expect(stateAfter(proven, 'asha')).toBe('proven');
  expect(stateAfter(proven, null)).toBe('locked');
  expect(stateAfter(proven, 'ben')).toBe('locked');
  expect(stateAfter(locked, 'asha')).toBe('locked');
  expect(stateAfter(onTrust, 'asha')).toBe('onTrust');
  expect(stateAfter(onTrust, null, [ben])).toBe('locked');
  expect(stateAfter(locked, null, [])).toBe('open');
});
