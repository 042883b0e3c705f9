import type { Scope } from './scopes.ts';

/** What a paired screen can be. Each is also the first part of its app's address. */
export const SCREEN_ROLES = ['pos', 'kitchen', 'board', 'customer'] as const;

export type ScreenRole = (typeof SCREEN_ROLES)[number];

/** One browser may hold several credentials, so each app says which it means. */
export const ROLE_HEADER = 'servery-role';

export const SCOPE_OF_ROLE: Record<ScreenRole, Scope> = {
  pos: 'POS',
  kitchen: 'KITCHEN_DISPLAY',
  board: 'ORDER_STATUS_DISPLAY',
  customer: 'CUSTOMER_DISPLAY',
};

export function roleNamed(name: unknown): ScreenRole | undefined {
  return SCREEN_ROLES.find((role) => role === name);
}
