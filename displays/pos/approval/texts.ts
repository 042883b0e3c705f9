export const texts = {
  title: "Manager's approval",
  managers: 'Managers',
  passwordOf: (name: string): string => `Password of ${name}`,
  noPin: 'A manager who has a PIN types that instead.',
  reason: 'Reason',
  commonReasons: 'Common reasons',
  giveReason: 'Tap a reason, or type one.',
  unanswered: 'No answer came, so this may or may not be done. Try again as it is: it cannot be done twice.',
  doneBefore: 'Your earlier try went through. Close this, and look at the bill before doing more.',
  approve: 'Approve',
} as const;
