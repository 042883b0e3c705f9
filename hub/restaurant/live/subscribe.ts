import { forbidden, notThisScreen, type Caller } from '#core/auth/sessions.ts';
import type { PairedScreenRow } from '#core/db/tables.ts';
import type { Subscription } from '#core/live/screen.ts';
import { mayAccess, SCREEN_SCOPES, type Access } from '#shared/access/scopes.ts';
import { SCREEN_VIEWS } from '#shared/access/screen-calls.ts';
import { VIEWS, type LiveQuery, type View } from '#shared/live/protocol.ts';

const VIEW_ACCESS: Record<View, Access> = {
  orders: [...SCREEN_SCOPES.orders, ...SCREEN_SCOPES.kitchen],
  kitchen: SCREEN_SCOPES.kitchen,
  board: SCREEN_SCOPES.board,
  customer: SCREEN_SCOPES.customerDisplay,
  office: SCREEN_SCOPES.office,
};

const UNASKED_VIEWS = VIEWS.filter((view) => view !== 'office');

/** A paired screen gets its own view, and is or follows its own till, whichever it names. */
function confinedTo({ role, tillId }: PairedScreenRow, query: LiveQuery): LiveQuery {
  const view = SCREEN_VIEWS[role];
  if ((query.view ?? view) !== view) throw notThisScreen();
  return { view, till: tillId ?? undefined };
}

/** The view asked for, or else the fullest one that the caller may see. */
export function subscribe(caller: Caller, query: LiveQuery): Subscription {
  const { view: asked, till } = caller.screen ? confinedTo(caller.screen, query) : query;
  const view = asked ?? UNASKED_VIEWS.find((each) => mayAccess(caller.user, VIEW_ACCESS[each])) ?? 'orders';
  // A socket that names itself a till can put a cart in front of a guest.
  const access = view === 'orders' && till ? SCREEN_SCOPES.till : VIEW_ACCESS[view];
  if (!mayAccess(caller.user, access)) throw forbidden(access);
  return { caller, view, access, till };
}
