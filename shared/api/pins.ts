import * as z from 'zod';
import { isObviousPin, PIN_DIGITS, TILL_LOCKS } from '#shared/access/pin.ts';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { id } from './fields.ts';

const { least, most } = PIN_DIGITS;
const BAD_PIN = `A PIN is ${least} to ${most} digits.`;
const NO_PASSWORD = 'Please provide your password!';

// Text, since a number would lose its leading zeros.
const pin = z
  .string(`A PIN is ${least} to ${most} digits, sent as text.`)
  .regex(new RegExp(`^\\d{${least},${most}}$`), BAD_PIN);

const newPin = pin.refine(
  (digits) => !isObviousPin(digits),
  'That PIN is too easy to guess. Avoid runs and repeats, such as 1234, 1212 or 0000.',
);

const staffMember = z.object({
  id: z.string(),
  name: z.string(),
  /** False for someone who may only work the Orders screen. */
  maySell: z.boolean(),
  isManager: z.boolean(),
  /** Lets the keypad send a PIN on its last digit. */
  pinDigits: z.number(),
});

export type StaffMember = z.output<typeof staffMember>;

export const lockStatus = z.object({
  /** Who can unlock the till, by name. With nobody, it has no lock. */
  staff: z.array(staffMember),
  /** The id of whoever has unlocked it. */
  atTill: z.string().nullable(),
  tillLock: z.enum(TILL_LOCKS),
});

export type LockStatus = z.output<typeof lockStatus>;

export const pinsApi = {
  set: endpoint({
    method: 'POST',
    path: '/users/update-pin/:username',
    summary: 'Give a user a PIN for the paired tills, in place of any they had',
    access: SCREEN_SCOPES.settings,
    input: z.object({ pin: newPin }),
    reply: done,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/users/delete-pin/:username',
    summary: "Take a user's PIN away. A till that they are at locks",
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: done,
  }),
  own: endpoint({
    method: 'GET',
    path: '/auth/pin',
    summary: 'Whether you have a PIN',
    access: 'signedIn',
    input: nothing,
    reply: z.object({ hasPin: z.boolean() }),
  }),
  setOwn: endpoint({
    method: 'POST',
    path: '/auth/pin',
    summary: 'Choose your own PIN, on the strength of your password',
    access: 'signedIn',
    input: z.object({ pin: newPin, password: z.string(NO_PASSWORD).min(1, NO_PASSWORD) }),
    reply: done,
  }),
  removeOwn: endpoint({
    method: 'DELETE',
    path: '/auth/pin',
    summary: 'Give up your own PIN',
    access: 'signedIn',
    input: nothing,
    reply: done,
  }),
};

export const tillLockApi = {
  status: endpoint({
    method: 'GET',
    path: '/till-lock',
    summary: 'For a paired till only: who can unlock it, and who has',
    access: SCREEN_SCOPES.till,
    input: nothing,
    reply: lockStatus,
  }),
  unlock: endpoint({
    method: 'POST',
    path: '/till-lock/unlock',
    summary: 'For a paired till only: put a member of staff at it, who acts from then on',
    access: SCREEN_SCOPES.till,
    input: z.object({ userId: id, pin }),
    reply: done,
  }),
  lock: endpoint({
    method: 'POST',
    path: '/till-lock/lock',
    summary: "For a paired till only: lock it. What acts, or reads a guest's details, then answers 403",
    access: SCREEN_SCOPES.till,
    input: nothing,
    reply: done,
  }),
};
