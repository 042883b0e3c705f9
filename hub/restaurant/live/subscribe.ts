import { forbidden, type Caller } from '#core/auth/sessions.ts';
import type { Subscription } from '#core/live/screen.ts';
import { mayAccess, SCREEN_SCOPES, type Access } from '#shared/access/scopes.ts';
import { VIEWS, type LiveQuery, type View } from '#shared/live/protocol.ts';

const VIEW_ACCESS: Record<View, Access> = {
  orders: [...SCREEN_SCOPES.orders, ...SCREEN_SCOPES.kitchen],
  kitchen: SCREEN_SCOPES.kitchen,
  board: SCREEN_SCOPES.board,
  customer: SCREEN_SCOPES.customerDisplay,
  office: SCREEN_SCOPES.office,
};

const UNASKED_VIEWS = VIEWS.filter((view) => view !== 'office');

/** The view asked for, or else the fullest one that the caller may see. */
export function subscribe(caller: Caller, { view: asked, till }: LiveQuery): Subscription {
  const view = asked ?? UNASKED_VIEWS.find((each) => mayAccess(caller.user, VIEW_ACCESS[each])) ?? 'orders';
  // A socket that names itself a till can put a cart in front of a guest.
  const access = view === 'orders' && till ? SCREEN_SCOPES.till : VIEW_ACCESS[view];
  if (!mayAccess(caller.user, access)) throw forbidden(access);
  return { caller, view, access, till };
}
