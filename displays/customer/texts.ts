import { servedBy } from '#kit/api/served-by.ts';

export const texts = {
  welcome: 'Welcome',
  yourOrder: 'Your order',
  items: (count: number): string => (count === 1 ? '1 item' : `${count} items`),
  // Less than the lines add up to wherever a price includes its tax.
  subtotal: 'Before tax',
  tax: 'Tax',
  total: 'Total',
  toPay: 'To pay',
  paid: 'Paid',
  change: 'Change',
  thanks: 'Thank you!',
  seeYouAgain: 'We hope to see you again soon.',
  yourNumber: 'Your number',
  till: (letter: string): string => `Till ${letter}`,
  changeTill: 'Change till',
  whichTill: 'Which till is this display for?',
  whichTillHint: 'Each till shows its letter on its own screen.',
  unknownTill: `The ${servedBy} does not know the till named in this address.`,
  online: 'On now',
  offline: 'Switched off',
  following: 'Shown here',
  noTill: 'Waiting for a till',
  noTillHint: 'Open the till on any device. This display will find it.',
  tillsFailed: 'The tills could not be listed',
} as const;
