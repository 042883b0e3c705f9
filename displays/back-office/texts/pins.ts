import { PIN_DIGITS, type TillLock } from '#shared/access/pin.ts';

const locks: Record<TillLock, string> = {
  afterSale: 'After each sale',
  '30s': 'After 30 seconds idle',
  '1min': 'After 1 minute idle',
  '2min': 'After 2 minutes idle',
  '5min': 'After 5 minutes idle',
  '15min': 'After 15 minutes idle',
  never: 'Never, only by hand',
};

export const pinTexts = {
  set: 'Set PIN',
  change: 'Change PIN',
  remove: 'Remove PIN',
  has: 'PIN',
  lacks: 'No PIN',
  newPin: 'New PIN',
  pinHint: `${PIN_DIGITS.least} to ${PIN_DIGITS.most} digits. It cannot be shown again.`,
  password: 'Your password',
  setDetail: (name: string): string =>
    `${name} uses it to unlock a paired till. It cannot be used to sign in.`,
  firstPin: 'Once anyone who sells has a PIN, paired tills lock, and everyone who uses them needs one.',
  removeWarning: (name: string): string => `${name} can no longer unlock a paired till.`,
  removeDetail: 'If nobody who sells has a PIN, the tills stop locking.',
  own: {
    title: 'Till PIN',
    has: 'You have a PIN. At a paired till, tap your name and type it.',
    lacks: 'With a PIN you can unlock a paired till, and what you ring there is credited to you.',
    removeWarning: 'You can no longer unlock a paired till.',
  },
  lock: {
    title: 'Till lock',
    off: 'Give staff a PIN and paired tills ask who is selling. Until then, sales are credited to the till.',
    on: 'Paired tills ask for a PIN, and each sale is credited to whoever rang it. Your own is under My Profile.',
    when: 'Lock a paired till',
    whenHint: 'Never during a payment, or while change is on show. The cart is kept.',
    locks,
  },
} as const;
