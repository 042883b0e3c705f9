export const texts = {
  title: "Manager's approval",
  managers: 'Managers',
  passwordOf: (name: string): string => `Password of ${name}`,
  noPin: 'A manager who has a PIN types that instead.',
  approve: 'Approve',
} as const;
