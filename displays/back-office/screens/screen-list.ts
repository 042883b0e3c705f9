import { SCREEN_SCOPES } from '#shared/access/scopes.ts';

export const SCREEN_NAMES = ['till', 'orders', 'kitchen', 'board', 'customer'] as const;

export type ScreenName = (typeof SCREEN_NAMES)[number];

/** The stand-alone screens. Each is an app of its own, so a link to one is a page load. */
export const SCREENS = {
  till: { path: '/pos/', access: SCREEN_SCOPES.till },
  orders: { path: '/pos/orders', access: SCREEN_SCOPES.orders },
  kitchen: { path: '/kitchen/', access: SCREEN_SCOPES.kitchen },
  board: { path: '/board/', access: SCREEN_SCOPES.board },
  customer: { path: '/customer/', access: SCREEN_SCOPES.customerDisplay },
} as const satisfies Record<ScreenName, object>;
