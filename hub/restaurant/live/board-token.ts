import type { StoreRow } from '#core/db/tables.ts';
import type { HouseRules } from '#shared/house-rules.ts';
import type { BoardToken } from '#shared/live/protocol.ts';
import { progressOf } from '#shared/orders/order-machine.ts';
import { timeOnBoard } from '../orders/complete.ts';
import { isWaitedOn, type LoadedOrder } from '../orders/load-orders.ts';

/** All that guests may know of an order. */
export function boardToken(order: LoadedOrder, store: StoreRow, rules: HouseRules): BoardToken {
  const { id, tokenNo, tokenLabel, businessDay, placedAt, readyAt } = order;
  const progress = progressOf(order);
  const isCalled = rules.tablesOnBoard || !isWaitedOn(order);
  const isShown = isCalled && order.status === 'open' && (progress === 'preparing' || progress === 'ready');
  return {
    id,
    tokenNo,
    tokenLabel,
    businessDay,
    state: isShown ? progress : 'gone',
    date: placedAt,
    readyAt,
    leavesAt: readyAt === null ? null : readyAt + timeOnBoard(store),
  };
}
