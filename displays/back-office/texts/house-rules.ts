export const houseRulesTexts = {
  title: 'Full Service',
  lead: 'Switch on what your restaurant needs. What is off shows no button anywhere.',
  kitchen: 'Kitchen',
  floor: 'Floor',
  bills: 'Bills',
  control: 'Managers and cash',
  switches: {
    kitchenTools: {
      label: 'Bump, recall and rush',
      hint: 'Cooks finish a whole ticket in one tap, bring it back, and see all-day counts.',
    },
    expo: {
      label: 'An expo calls each order',
      hint: 'An order is Ready only when the expo screen says so, not when its last dish is made.',
    },
    soldOut: {
      label: 'Sold out',
      hint: 'Tills and kitchen screens can mark a dish sold out, or count it down.',
    },
    waitEstimate: {
      label: 'Show the wait on the board',
      hint: 'Worked out from how long recent orders took. Shown only once there are enough of them.',
    },
    courses: {
      label: 'Courses',
      hint: 'Waiters hold later courses, fire each when the table is ready, and are told when it is made.',
    },
    seats: { label: 'Guests and seats', hint: 'Count each party, and ring dishes to a seat.' },
    moves: { label: 'Move and merge tables', hint: 'Move a party or some of its items to another table.' },
    tabs: { label: 'Bar tabs', hint: 'Keep a named tab open, and ring the same round again.' },
    tablesOnBoard: {
      label: 'Show table orders on the board',
      hint: 'For guests who sit down but fetch their own food.',
    },
    splitBills: {
      label: 'Print and split bills',
      hint: 'Print the bill before paying, split it by item, by seat or evenly, and take several payments.',
    },
    tips: { label: 'Tips', hint: 'Recorded with the payment, and kept apart from sales.' },
    discounts: {
      label: 'Discounts, refunds and write-offs at the till',
      hint: "Each needs a reason and a manager, who can approve by PIN at the cashier's till.",
    },
    voidsNeedManager: {
      label: 'Every void needs a manager and a reason',
      hint: 'Otherwise only cancelling a whole order, or something paid for, does.',
    },
  },
  serviceRate: { label: 'Service charge, %', hint: 'On orders at a table. 0 for none.' },
  serviceFromGuests: { label: 'For parties of at least', hint: 'Above 1, this needs Guests and seats.' },
  cashRounding: { label: 'Round cash to', hint: 'Such as 0.05. 0 for none.' },
  shifts: {
    label: 'Shifts and cash-up',
    hint: 'An opening float, cash in and out, a blind count and a Z report.',
    modes: { off: 'No shifts', drawer: 'One for each drawer', waiter: 'One for each waiter' },
  },
} as const;
