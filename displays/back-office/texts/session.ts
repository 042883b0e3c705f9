import { servedBy } from '#kit/api/served-by.ts';

export const sessionTexts = {
  login: {
    title: 'Log in',
    lead: {
      hub: 'Welcome back. Use the email and password of your account at this restaurant.',
      cloud: 'Welcome back. Use the email and password of your account.',
    }[servedBy],
    username: 'Email',
    password: 'Password',
    submit: 'Log In',
    forgot: 'Forgot Password',
    newHere: 'New to Servery?',
    register: 'Create Account',
  },
  choose: {
    title: 'Which restaurant?',
    lead: (username: string): string => `${username} has an account at each of these.`,
    roles: { admin: 'Admin', user: 'Staff' },
    back: 'Use another account',
  },
  showPassword: 'Show password',
  logout: 'Logout',
  logoutFailed: 'Something went wrong! Try later!',
  forgot: {
    title: 'Forgot your password?',
    lead: 'This hub sends no email, so passwords are reset here in the restaurant.',
    staff: 'If you are on the staff',
    staffHow: 'Ask the owner or an admin to set a new password for you.',
    owner: 'If you are the owner',
    ownerHow: 'On the computer that runs Servery, open a terminal and run:',
    command: 'servery hub reset-password',
    back: 'Back to log in',
  },
  byMail: {
    lead: 'Enter the email that you log in with, and we will send you a link to set a new password.',
    submit: 'Reset Password',
    failed: 'Error processing your request, Please try later!',
    sent: 'Check your email',
    sentLead: (username: string): string =>
      `If ${username} has an account, a link is on its way. It works once, for an hour. If it does not come, look in your spam folder.`,
    again: 'Ask again',
  },
  reset: {
    title: 'Set a new password',
    lead: 'Every device that uses this account will be logged out.',
    password: 'New Password',
    submit: 'Reset Password',
    noToken: 'Invalid request!',
    noTokenLead: 'This address lacks its code. Open the whole link from the email, or ask for a new one.',
    askAgain: 'Ask for a new link',
  },
  noAccess: {
    title: 'No access',
    message: "Oops! You don't have access to this area! Relogin to check again.",
    signedInAs: (username: string): string => `You are logged in as ${username}.`,
    back: 'Go back',
    switchUser: 'Log in as someone else',
  },
} as const;
