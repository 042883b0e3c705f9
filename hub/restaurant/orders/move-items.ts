import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import {
  isStillToMake,
  itemAfter,
  stateOf,
  type ItemMove,
  type ItemState,
} from '#shared/orders/item-machine.ts';
import { Refusal } from '#shared/refusal.ts';
import { restoreUnpoured } from '../inventory/pour-sold.ts';
import { giveBackUnmade } from '../sold-out/portions.ts';
import type { LoadedOrder } from './load-orders.ts';
import { checkMove, moveOrder } from './move-order.ts';

const WORDS: Record<ItemState, string> = {
  held: 'is held, and has to be fired first',
  created: 'has not been started',
  preparing: 'is already being made',
  completed: 'is already completed',
  delivered: 'is already delivered',
  cancelled: 'was cancelled, which cannot be undone',
};

function marksOf(
  { db, user }: CommandContext,
  item: OrderItemRow,
  status: ItemState,
  reason: string | null,
): Partial<OrderItemRow> {
  if (status === 'held') return { firedAt: null, completedAt: null };
  if (status === 'created') return {};
  if (status === 'preparing') return { startedAt: item.startedAt ?? db.now, completedAt: null };
  if (status === 'completed') return { completedAt: item.completedAt ?? db.now };
  // A dish that nobody marked complete has no preparation time: it may have been eaten long ago.
  if (status !== 'cancelled') return {};
  const unseenSince = isStillToMake(item) && !item.noPreparation && !item.held ? db.now : null;
  return { cancelledAt: db.now, cancelledBy: user.id, cancelReason: reason, unseenSince };
}

/** Moves some of an order's items, then lets the order follow: it may become Ready, or close by itself. */
export async function moveItems(
  context: CommandContext,
  order: LoadedOrder,
  items: readonly OrderItemRow[],
  move: ItemMove,
  reason: string | null = null,
): Promise<LoadedOrder> {
  checkMove(order, 'changeItems');
  const moved = new Map<string, OrderItemRow>();
  for (const item of items) {
    const before = stateOf(item);
    const status = itemAfter(before, move, item);
    if (!status) throw new Refusal(409, `${item.title} ${WORDS[before]}.`);
    if (status === before) continue;
    const patch: Partial<OrderItemRow> = {
      status: status === 'held' ? 'created' : status,
      held: status === 'held',
      ...(move === 'fire' && { firedAt: context.db.now }),
      ...marksOf(context, item, status, reason),
    };
    await context.db.update('orderItems', item.id, patch);
    if (status === 'cancelled') {
      await restoreUnpoured(context, item);
      await giveBackUnmade(context.db, item);
    }
    moved.set(item.id, { ...item, ...patch });
  }
  if (moved.size === 0) return order;
  return moveOrder(
    context.db,
    { ...order, items: order.items.map((item) => moved.get(item.id) ?? item) },
    'changeItems',
  );
}
