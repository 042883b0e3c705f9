export const tabTexts = {
  title: 'Bar tabs',
  named: (name: string): string => `Tab ${name}`,
  name: 'Name for a new tab',
  needsName: 'Give the tab a name.',
  open: 'New tab',
  none: 'No tabs are open.',
  leave: 'Take this order off the tab',
  sameAgain: 'Same again',
  unavailable: (titles: readonly string[]): string => `No longer available: ${titles.join(', ')}.`,
} as const;
