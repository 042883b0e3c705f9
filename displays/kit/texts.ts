import { servedBy } from './api/served-by.ts';

export const texts = {
  somethingWrong: 'Something went wrong!',
  unreachable: {
    hub: "Can't reach the hub. Check that it is on and that this device is on the restaurant's network.",
    cloud: "Can't reach the cloud. Check this device's internet connection.",
  }[servedBy],
  unreachableTitle: `Looking for the ${servedBy}`,
  keepsTrying: 'This screen keeps trying, and carries on by itself.',
  loading: 'Loading...',
  retry: 'Try again',
  close: 'Close',
  crashedTitle: 'This screen ran into a problem',
  crashed: 'Nothing that was sent is lost. It reloads by itself in a moment.',
  connectionLost: `Not connected to the ${servedBy}. Reconnecting...`,
  shownIsOld: (age: string): string => `What you see is ${age} old.`,
  seconds: (count: number): string => `${count} s`,
  minutes: (count: number): string => `${count} min`,
  soundBlocked: 'Sound is off. Tap the screen or press a key to turn it on.',
  printWindowBlocked: 'The browser blocked the print window. Allow pop-ups for this site, then print again.',
  pairing: {
    title: 'Pair this screen',
    code: 'Pairing code',
    steps: 'On your phone or computer, open the back office. Go to Settings, Screens, and enter this code.',
    signIn: 'Sign in with a password instead',
  },
  deliveryTypes: { dinein: 'Dine-in', takeaway: 'Takeaway', delivery: 'Delivery' },
} as const;
