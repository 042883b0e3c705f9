export const homeTexts = {
  navigation: 'Main',
  title: 'Home',
  greeting: (name: string): string => `Welcome, ${name}`,
  lead: 'Choose the screen to open on this device.',
  loadFailed: 'Error Loading Dashboard Data, Please try later!',
  sample: {
    title: 'Your menu is empty',
    detail:
      'Try Servery with sample dishes and drinks, priced in your currency, with sample taxes and tables.',
    add: 'Add the sample restaurant',
  },
  profile: {
    link: 'Profile',
    title: 'My Profile',
    roles: { admin: 'Admin', user: 'Staff' },
  },
} as const;
