import { and, setup, transition, type SnapshotFrom } from 'xstate';
import { isStillToMake, type ItemStatus } from './item-machine.ts';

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
  items: readonly { status: ItemStatus }[];
}

export type OrderMove =
  | 'changeItems'
  | 'collect'
  | 'discount'
  | 'writeOff'
  | 'pay'
  | 'complete'
  | 'timeOut'
  | 'cancel';

/** How far the food has got. Independent of payment; cancelled items count for nothing. */
export type Progress = 'preparing' | 'ready' | 'delivered' | 'nothing';

export function progressOf({ items }: Pick<OrderFacts, 'items'>): Progress {
  if (items.some(isStillToMake)) return 'preparing';
  if (items.some((item) => item.status === 'completed')) return 'ready';
  return items.some((item) => item.status === 'delivered') ? 'delivered' : 'nothing';
}

export const orderMachine = setup({
  types: {
    context: {} as { progress: Progress; holdsTable: boolean },
    events: {} as { type: OrderMove },
  },
  // Items have a machine of their own; this one only says when they may move.
  actions: { moveItems: () => undefined },
  guards: {
    ready: ({ context }) => context.progress === 'ready',
    delivered: ({ context }) => context.progress === 'delivered',
    nothingLeft: ({ context }) => context.progress === 'nothing',
    // A seated party may order again, so only staff close its order.
    holdsNoTable: ({ context }) => !context.holdsTable,
  },
}).createMachine({
  id: 'order',
  context: { progress: 'preparing', holdsTable: false },
  initial: 'open',
  states: {
    open: {
      initial: 'pending',
      always: { guard: 'nothingLeft', target: 'cancelled' },
      on: {
        changeItems: { actions: 'moveItems' },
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
      holdsTable: order.deliveryType === 'dinein' && order.tableId !== null,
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
