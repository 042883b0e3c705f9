import { setup, transition } from 'xstate';

export const ITEM_STATUSES = ['created', 'preparing', 'completed', 'delivered', 'cancelled'] as const;
export type ItemStatus = (typeof ITEM_STATUSES)[number];

/** A cook moves an item forward one step; the Orders screen may put it anywhere but back to the start. */
export type ItemMove = 'start' | 'finish' | `set.${Exclude<ItemStatus, 'created'>}`;

export const itemMachine = setup({ types: { events: {} as { type: ItemMove } } }).createMachine({
  id: 'item',
  initial: 'live',
  states: {
    live: {
      initial: 'created',
      states: {
        created: { on: { start: 'preparing' } },
        preparing: { on: { finish: 'completed' } },
        completed: {},
        delivered: {},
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

/** Where the move leads, or null if it is not allowed. */
export function itemAfter(status: ItemStatus, move: ItemMove): ItemStatus | null {
  const now = itemMachine.resolveState({ value: status === 'cancelled' ? status : { live: status } });
  if (!now.can({ type: move })) return null;
  const [{ value }] = transition(itemMachine, now, { type: move });
  return typeof value === 'string' ? value : value.live;
}

export function itemCan(status: ItemStatus, move: ItemMove): boolean {
  return itemAfter(status, move) !== null;
}

export function isStillToMake(item: { status: ItemStatus }): boolean {
  return item.status === 'created' || item.status === 'preparing';
}
