export const billingTexts = {
  title: 'Subscription',
  readFailed: 'Error loading the subscription details! Try later!',
  subscribe: 'Subscribe',
  subscribeFailed: "Can't retrieve the product subscription, Please try after sometime!",
  pay: 'Pay the invoice',
  portal: 'Card and invoices',
  stripeFailed: "Stripe can't be reached just now. Please try again in a few minutes.",
  toStripe: 'Taking you to Stripe...',
  onlyOwner: (username: string): string => `Only the owner, ${username}, can subscribe, pay or cancel.`,

  plan: {
    name: 'Servery Cloud',
    features: ['Unlimited Orders', 'Monthly Renewals', 'Unlimited Devices', 'Live Kitchen Orders'],
    terms: 'Paid by card at Stripe. Cancel at any time.',
  },

  inactive: {
    title: "You don't have any active Subscription!",
    getOne: 'Get one by clicking below! If already subscribed, then signout and login again!',
    overdue: 'The last renewal could not be charged. Pay its invoice, and everything opens again by itself.',
    nothingLost: "Your restaurant's data is kept, and a hub in the restaurant goes on selling and syncing.",
  },

  grace: (until: string): string => `Your last payment failed. Pay by ${until} to keep access.`,

  card: {
    status: 'Status',
    active: 'Active',
    inactive: 'In-Active',
    failed: 'Payment failed',
    plan: 'Plan',
    renewsAt: 'Renews at',
    endsAt: 'Ends at',
    endedAt: 'Ended at',
    payBy: 'Pay by',
    payWasDue: 'Closed since',
    unbilled: {
      hub: 'This hub needs no subscription, and never stops for want of one.',
      cloud: 'Billing is off here. Everything is open, and nothing is charged.',
    },
    refunded: (day: string): string =>
      `Two subscriptions were running at once. On ${day} we cancelled the older one and refunded its last payment.`,
    owed: (day: string): string =>
      `Two subscriptions were running at once. On ${day} we cancelled the older one, but could not refund it. Please contact support for your money.`,
  },

  cancel: {
    title: 'Cancel Subscription',
    keep: 'Keep it',
    warning:
      'You and your staff lose access immediately, and the rest of the period is not refunded. Your data is kept, and a hub in the restaurant goes on selling.',
    failed:
      'Oops! We got issues while processing your request! Please try after sometime! Or contact customer support!',
  },

  success: {
    title: 'Success!',
    text: 'Subscription created successfully, Please logout and Sign in again to access the App!',
    waiting: 'Waiting for Stripe to confirm the payment...',
    confirmed: 'Stripe has confirmed it. You can go straight in.',
    enter: 'Open the dashboard',
  },

  cancelled: {
    title: 'Cancelled!',
    text: 'Payment Cancelled/Failed, you can try again!',
    back: 'Go Back to Profile',
  },
} as const;
