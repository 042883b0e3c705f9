import { RULE_NAMES } from '#shared/house-rule-names.ts';

export const houseRulesTexts = {
  title: 'Full Service',
  lead: 'Switch on what your restaurant needs. What is off shows no button anywhere.',
  kitchen: 'Kitchen',
  floor: 'Floor',
  bills: 'Bills',
  control: 'Managers and cash',
  switches: {
    kitchenTools: {
      label: RULE_NAMES.kitchenTools,
      hint: 'Cooks finish a whole ticket in one tap, bring it back, and see all-day counts.',
    },
    expo: {
      label: RULE_NAMES.expo,
      hint: 'An order is Ready only when the expo screen says so, not when its last dish is made.',
    },
    soldOut: {
      label: RULE_NAMES.soldOut,
      hint: 'Tills and kitchen screens can mark a dish sold out, or count it down.',
    },
    waitEstimate: {
      label: RULE_NAMES.waitEstimate,
      hint: 'Worked out from how long recent orders took. Shown only once there are enough of them.',
    },
    courses: {
      label: RULE_NAMES.courses,
      hint: 'Waiters hold later courses, fire each when the table is ready, and are told when it is made.',
    },
    seats: { label: RULE_NAMES.seats, hint: 'Count each party, and ring dishes to a seat.' },
    moves: { label: RULE_NAMES.moves, hint: 'Move a party or some of its items to another table.' },
    tabs: { label: RULE_NAMES.tabs, hint: 'Keep a named tab open, and ring the same round again.' },
    tablesOnBoard: {
      label: RULE_NAMES.tablesOnBoard,
      hint: 'For guests who sit down but fetch their own food.',
    },
    splitBills: {
      label: RULE_NAMES.splitBills,
      hint: 'Print the bill before paying, split it by item, by seat or evenly, and take several payments.',
    },
    tips: { label: RULE_NAMES.tips, hint: 'Recorded with the payment, and kept apart from sales.' },
    discounts: {
      label: RULE_NAMES.discounts,
      hint: "Each needs a reason and a manager, who can approve at the cashier's till.",
    },
    voidsNeedManager: {
      label: RULE_NAMES.voidsNeedManager,
      hint: 'Otherwise only cancelling a whole order, or something paid for, does.',
    },
  },
  serviceRate: { label: RULE_NAMES.serviceRate, hint: 'On orders at a table. 0 for none.' },
  serviceFromGuests: { label: RULE_NAMES.serviceFromGuests, hint: 'Above 1, this needs Guests and seats.' },
  cashRounding: { label: RULE_NAMES.cashRounding, hint: 'Such as 0.05. 0 for none.' },
  shifts: {
    label: RULE_NAMES.shifts,
    hint: 'An opening float, cash in and out, a blind count and a Z report.',
    modes: { off: 'No shifts', drawer: 'One for each drawer', waiter: 'One for each waiter' },
  },
} as const;
