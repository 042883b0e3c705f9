import { servedBy } from '#kit/api/served-by.ts';

export const offlineSaleTexts = {
  title: 'Sales to check',
  hint: {
    hub: 'A till sold these while it could not reach the hub. They are stored as the guest was charged.',
    cloud: 'A till sold these while it was offline. They are stored as the guest was charged.',
  }[servedBy],
  checkElsewhere: {
    hubIsLinked: "Mark them as checked in the hub's back office, at the restaurant.",
    replaced: 'Mark them as checked at the hub that has replaced this one.',
  },
  token: (label: string): string => `Token ${label}`,
  unpaid: 'Not paid',
  rung: (when: string, who: string): string => `${when}, by ${who}`,
  markChecked: 'Mark as checked',
  markTokenChecked: (label: string): string => `Mark as checked: token ${label}`,
} as const;
