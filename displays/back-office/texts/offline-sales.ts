export const offlineSaleTexts = {
  title: 'Sales to check',
  hint: 'A till sold these while it could not reach the hub. They are stored as the guest was charged.',
  token: (label: string): string => `Token ${label}`,
  unpaid: 'Not paid',
  rung: (when: string, who: string): string => `${when}, by ${who}`,
  markChecked: 'Mark as checked',
  markTokenChecked: (label: string): string => `Mark as checked: token ${label}`,
} as const;
