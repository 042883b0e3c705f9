import type { OrderRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import {
  awaitsCall,
  orderAfter,
  orderCan,
  progressOf,
  readinessOf,
  type OrderMove,
} from '#shared/orders/order-machine.ts';
import { Refusal } from '#shared/refusal.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import { freeTable } from '../tables/free-table.ts';
import type { LoadedOrder } from './load-orders.ts';
import { nextVersion } from './revision.ts';

const UNDELIVERED = 'All items must be delivered before completing the order';

/** The machine decides; this only puts its no into words. */
function whyNot(order: LoadedOrder, move: OrderMove): string {
  const token = `Token ${order.tokenLabel}`;
  if (['pay', 'discount', 'writeOff'].includes(move) && order.paymentStatus === 'paid')
    return `${token} is already paid.`;
  if (order.status !== 'open') return `${token} is already ${order.status}.`;
  if (move === 'collect' && awaitsCall(order)) return `${token} has not been called by the expo yet.`;
  if (move === 'collect' || move === 'call') return `${token} is not ready yet.`;
  return progressOf(order) === 'delivered' ? `${token} is not paid yet.` : UNDELIVERED;
}

export function checkMove(order: LoadedOrder, move: OrderMove): void {
  if (!orderCan(order, move)) throw new Refusal(409, whyNot(order, move));
}

/** Every change to an order ends here, with its items as they now are. */
export async function moveOrder(
  db: Writer,
  order: LoadedOrder,
  move: OrderMove,
  also: Pick<Partial<OrderRow>, 'billId' | 'shareIds' | 'rush' | 'calledAt'> = {},
): Promise<LoadedOrder> {
  checkMove(order, move);
  const state = orderAfter(order, move);
  const { expo } = await readHouseRules(db);
  const patch = {
    ...state,
    ...also,
    ...(await nextVersion(db, order)),
    ...readinessOf({ ...order, ...also }, expo, db.now),
    closedAt: state.status === 'open' ? null : db.now,
  };
  await db.update('orders', order.id, patch);
  if (patch.closedAt !== null && order.tableId !== null) await freeTable(db, order.tableId);
  return { ...order, ...patch };
}
