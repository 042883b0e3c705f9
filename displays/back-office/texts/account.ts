import { servedBy } from '#kit/api/served-by.ts';

export const accountTexts = {
  profile: { title: 'My Profile', roles: { admin: 'Admin', user: 'Staff' } },
  password: {
    title: 'Change Password',
    current: 'Current password',
    next: 'New password',
    repeated: 'Repeat new password',
    differs: 'The two new passwords are not the same.',
    effect: 'Every other device that uses this account will be logged out, tills and kitchen screens too.',
  },
  devices: {
    title: 'My Devices',
    lead: 'Everywhere you are logged in. Remove any that you do not know.',
    loadFailed: 'Error loading devices, Please try later!',
    thisDevice: 'This Device',
    address: 'IP address',
    since: 'Logged in',
    remove: 'Remove',
    removeNamed: (name: string): string => `Remove ${name}`,
    warning: 'Are you sure! This device will be logged out!',
  },
  support: {
    title: 'Contact Support',
    installer: {
      title: 'Your support team',
      hint: 'The people who set up Servery here. They will respond within 24 hours.',
      email: 'Support e-mail',
      phone: 'Support phone',
    },
    restaurant: {
      title: 'Ask at your restaurant',
      hint: `No support team is named for this ${servedBy}, so this is the restaurant's own contact. Expect a response within 24 hours.`,
      email: "Owner's or store's e-mail",
      phone: 'Store phone',
    },
    none: 'No e-mail or phone is on record. Please speak to the owner.',
    howToName: 'To name a support team, start the hub with:',
    command: 'servery hub --support-email <address> --support-phone <number>',
    mailApp: 'Open in mail app',
    gmail: 'Gmail',
    outlook: 'Outlook',
    call: 'Call',
  },
} as const;
