import * as z from 'zod';

export const SHIFT_MODES = ['off', 'drawer', 'waiter'] as const;

/**
 * What a restaurant has chosen beyond a counter's needs. A rule that only shows buttons leaves its commands open,
 * so switching it off never strands a held course or a half-paid bill.
 */
export const houseRules = z.object({
  /** Bump, recall and rush buttons, and the all-day counts. */
  kitchenTools: z.boolean(),
  /** An order is Ready only once the expo has called it. */
  expo: z.boolean(),
  soldOut: z.boolean(),
  waitEstimate: z.boolean(),
  courses: z.boolean(),
  /** Guests are counted, and dishes rung to a seat. */
  seats: z.boolean(),
  /** Parties and items can be moved, and tables merged. */
  moves: z.boolean(),
  tabs: z.boolean(),
  tablesOnBoard: z.boolean(),
  /** Bills can be printed before paying, split, and paid in parts. */
  splitBills: z.boolean(),
  tips: z.boolean(),
  /** Percent, on orders at a table. */
  serviceRate: z.number(),
  /** The smallest party that pays it. */
  serviceFromGuests: z.number(),
  /** The smallest step in which cash is taken, in major units. 0 for none. */
  cashRounding: z.number(),
  /** Discounts, comps, refunds and write-offs at the till. */
  discounts: z.boolean(),
  voidsNeedManager: z.boolean(),
  shifts: z.enum(SHIFT_MODES),
});

export type HouseRules = z.output<typeof houseRules>;

export const PLAIN_CAFE: HouseRules = {
  kitchenTools: false,
  expo: false,
  soldOut: false,
  waitEstimate: false,
  courses: false,
  seats: false,
  moves: false,
  tabs: false,
  tablesOnBoard: false,
  splitBills: false,
  tips: false,
  serviceRate: 0,
  serviceFromGuests: 1,
  cashRounding: 0,
  discounts: false,
  voidsNeedManager: false,
  shifts: 'off',
};

/** A till may remember its settings from a release that had none. */
export const screensHouseRules = houseRules.default(PLAIN_CAFE);
