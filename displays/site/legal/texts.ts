export const texts = {
  unwritten: (name: string): string => `${name} has not written this page yet.`,
  ask: 'If you have a question, please get in touch.',
  askInPerson: 'If you have a question, please ask our staff.',
} as const;
