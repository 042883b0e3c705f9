export const offlineSaleTexts = {
  title: 'Sales to check',
  hint: 'A till sold these while it could not reach the hub. They are stored as the guest was charged.',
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
