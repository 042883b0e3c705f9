import { setup, transition } from 'xstate';

export const ITEM_STATUSES = ['created', 'preparing', 'completed', 'delivered', 'cancelled'] as const;
export type ItemStatus = (typeof ITEM_STATUSES)[number];

/** A held item is stored and sent as `created` with `held`, so that `status` keeps its values. */
export type ItemState = ItemStatus | 'held';

/**
 * A cook moves an item forward one step, or bumps it with its ticket and may recall it. The Orders screen may put
 * it anywhere but back to the start.
 */
export type ItemMove =
  | 'hold'
  | 'fire'
  | 'start'
  | 'finish'
  | 'bump'
  | 'recall'
  | `set.${Exclude<ItemStatus, 'created'>}`;

interface ItemKind {
  noPreparation: boolean;
}

const COOKED: ItemKind = { noPreparation: false };

export const itemMachine = setup({
  types: { context: {} as ItemKind, events: {} as { type: ItemMove } },
  guards: { noPreparation: ({ context }) => context.noPreparation },
}).createMachine({
  id: 'item',
  context: COOKED,
  initial: 'live',
  states: {
    held: {
      on: {
        fire: [{ guard: 'noPreparation', target: 'live.completed' }, { target: 'live.created' }],
        'set.delivered': 'live.delivered',
        'set.cancelled': 'cancelled',
      },
    },
    live: {
      initial: 'created',
      states: {
        created: { on: { start: 'preparing', bump: 'completed', hold: '#item.held' } },
        preparing: { on: { finish: 'completed', bump: 'completed' } },
        completed: { on: { recall: 'preparing', hold: { guard: 'noPreparation', target: '#item.held' } } },
        delivered: { on: { recall: 'preparing' } },
      },
      on: {
        'set.preparing': '.preparing',
        'set.completed': '.completed',
        'set.delivered': '.delivered',
        'set.cancelled': 'cancelled',
      },
    },
    cancelled: {},
  },
});

export function stateOf({ status, held }: { status: ItemStatus; held?: boolean }): ItemState {
  return held ? 'held' : status;
}

/** Where the move leads, or null if it is not allowed. Only holding and firing depend on the kind of item. */
export function itemAfter(state: ItemState, move: ItemMove, kind = COOKED): ItemState | null {
  const value = state === 'held' || state === 'cancelled' ? state : { live: state };
  const now = itemMachine.resolveState({ value, context: kind });
  if (!now.can({ type: move })) return null;
  const [{ value: next }] = transition(itemMachine, now, { type: move });
  return typeof next === 'string' ? next : next.live;
}

export function itemCan(state: ItemState, move: ItemMove, kind = COOKED): boolean {
  return itemAfter(state, move, kind) !== null;
}

/** Held or not. */
export function isStillToMake(item: { status: ItemStatus }): boolean {
  return item.status === 'created' || item.status === 'preparing';
}

/** What the kitchen should be working on now: a held dish waits to be fired. */
export function isOnTheStove(item: { status: ItemStatus; held?: boolean }): boolean {
  return isStillToMake(item) && !item.held;
}
