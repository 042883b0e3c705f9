import { and, setup, transition, type SnapshotFrom } from 'xstate';
import { isOnTheStove, isStillToMake, type ItemStatus } from './item-machine.ts';

export const DELIVERY_TYPES = ['dinein', 'takeaway', 'delivery'] as const;
export const ORDER_STATUSES = ['open', 'completed', 'cancelled'] as const;
export const PAYMENT_STATUSES = ['pending', 'paid'] as const;

export type DeliveryType = (typeof DELIVERY_TYPES)[number];

export interface OrderState {
  status: (typeof ORDER_STATUSES)[number];
  paymentStatus: (typeof PAYMENT_STATUSES)[number];
}

export interface OrderFacts extends OrderState {
  deliveryType: DeliveryType;
  tableId: string | null;
  tabId?: string | null;
  items: readonly { status: ItemStatus; held?: boolean; noPreparation?: boolean }[];
  /** Null keeps an order that is all made from being Ready: it waits for the expo. */
  readyAt?: number | null;
}

export type OrderMove =
  | 'changeItems'
  | 'rush'
  | 'call'
  | 'collect'
  | 'discount'
  | 'writeOff'
  | 'pay'
  | 'complete'
  | 'timeOut'
  | 'cancel';

/** How far the food has got. Independent of payment; cancelled items count for nothing. */
export type Progress = 'preparing' | 'ready' | 'delivered' | 'nothing';

export function progressOf({ items, readyAt }: Pick<OrderFacts, 'items' | 'readyAt'>): Progress {
  if (items.some(isStillToMake)) return 'preparing';
  if (items.some((item) => item.status === 'completed')) return readyAt === null ? 'preparing' : 'ready';
  return items.some((item) => item.status === 'delivered') ? 'delivered' : 'nothing';
}

/** Food stands at the pass, and none is still being made. A later course may be held. */
function isPlated({ items }: Pick<OrderFacts, 'items'>): boolean {
  return (
    !items.some(isOnTheStove) && items.some((item) => item.status === 'completed' && !item.noPreparation)
  );
}

interface Readiness {
  readyAt: number | null;
  calledAt: number | null;
}

/**
 * When an order with these items became Ready. With an expo that takes their call, which a dish on the stove
 * undoes. What is Ready stays so when an expo starts work, and what needs no preparation needs no call.
 */
export function readinessOf(
  order: Readiness & Pick<OrderFacts, 'items'>,
  hasExpo: boolean,
  now: number,
): Readiness {
  const calledAt = order.items.some(isOnTheStove) ? null : order.calledAt;
  if (progressOf({ items: order.items }) !== 'ready') return { readyAt: null, calledAt };
  const needsCall = hasExpo && calledAt === null && isPlated(order);
  return { readyAt: order.readyAt ?? (needsCall ? null : now), calledAt };
}

/** All made, and kept from being Ready only by the want of a call. */
export function awaitsCall({ status, items, readyAt }: OrderFacts): boolean {
  return status === 'open' && readyAt === null && progressOf({ items }) === 'ready';
}

export const orderMachine = setup({
  types: {
    context: {} as { progress: Progress; holdsTable: boolean; plated: boolean },
    events: {} as { type: OrderMove },
  },
  // Items have a machine of their own; this one only says when they may move.
  actions: { moveItems: () => undefined, mark: () => undefined },
  guards: {
    ready: ({ context }) => context.progress === 'ready',
    plated: ({ context }) => context.plated,
    delivered: ({ context }) => context.progress === 'delivered',
    nothingLeft: ({ context }) => context.progress === 'nothing',
    // A party at a table or on a tab may order again, so only staff close its order.
    holdsNoTable: ({ context }) => !context.holdsTable,
  },
}).createMachine({
  id: 'order',
  context: { progress: 'preparing', holdsTable: false, plated: false },
  initial: 'open',
  states: {
    open: {
      initial: 'pending',
      always: { guard: 'nothingLeft', target: 'cancelled' },
      on: {
        changeItems: { actions: 'moveItems' },
        rush: { actions: 'mark' },
        call: { guard: 'plated', actions: 'mark' },
        collect: { guard: 'ready', actions: 'moveItems' },
        cancel: 'cancelled',
      },
      states: {
        pending: { on: { pay: 'paid', discount: { actions: 'moveItems' }, writeOff: '#order.cancelled' } },
        paid: {
          always: { guard: and(['delivered', 'holdsNoTable']), target: '#order.completed' },
          on: {
            complete: { guard: 'delivered', target: '#order.completed' },
            timeOut: { guard: and(['ready', 'holdsNoTable']), target: '#order.completed' },
          },
        },
      },
    },
    completed: {},
    cancelled: {},
  },
});

function snapshotOf(order: OrderFacts): SnapshotFrom<typeof orderMachine> {
  return orderMachine.resolveState({
    value: order.status === 'open' ? { open: order.paymentStatus } : order.status,
    context: {
      progress: progressOf(order),
      plated: isPlated(order),
      holdsTable: (order.deliveryType === 'dinein' && order.tableId !== null) || Boolean(order.tabId),
    },
  });
}

export function orderCan(order: OrderFacts, move: OrderMove): boolean {
  return snapshotOf(order).can({ type: move });
}

/** The state after a move, including any closing that follows by itself. Give it the items as they now are. */
export function orderAfter(order: OrderFacts, move: OrderMove): OrderState {
  const [{ value }] = transition(orderMachine, snapshotOf(order), { type: move });
  if (typeof value !== 'string') return { status: 'open', paymentStatus: value.open };
  return { status: value, paymentStatus: value === 'completed' ? 'paid' : order.paymentStatus };
}
