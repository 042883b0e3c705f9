import type { HouseRules } from './house-rules.ts';

/** As Settings shows them, and the audit log records them. */
export const RULE_NAMES: Record<keyof HouseRules, string> = {
  kitchenTools: 'Bump, recall and rush',
  expo: 'An expo calls each order',
  soldOut: 'Sold out',
  waitEstimate: 'Show the wait on the board',
  courses: 'Courses',
  seats: 'Guests and seats',
  moves: 'Move and merge tables',
  tabs: 'Bar tabs',
  tablesOnBoard: 'Show table orders on the board',
  splitBills: 'Print and split bills',
  tips: 'Tips',
  discounts: 'Discounts, refunds and write-offs at the till',
  voidsNeedManager: 'Every void needs a manager and a reason',
  serviceRate: 'Service charge, %',
  serviceFromGuests: 'For parties of at least',
  cashRounding: 'Round cash to',
  shifts: 'Shifts and cash-up',
};
