import { fieldChangedSince } from '#core/changes/change-log.ts';
import type { Reader } from '#core/db/reader.ts';
import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { kitchenApi } from '#shared/api/kitchen.ts';
import { isAtStation } from '#shared/orders/at-station.ts';
import { isOnTheStove, itemCan } from '#shared/orders/item-machine.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '../listed.ts';
import { checkNotSentBack, checkNotServedSince } from '../orders/late-tap.ts';
import { loadOrder, type LoadedOrder } from '../orders/load-orders.ts';
import { moveItems } from '../orders/move-items.ts';
import { checkMove } from '../orders/move-order.ts';

type Ticket = Received<typeof kitchenApi.bump>;

/** The dishes of an open order that a tap is about. */
async function dishesOn(
  db: Reader,
  order: LoadedOrder,
  { stationId, itemIds }: Ticket,
): Promise<OrderItemRow[]> {
  checkMove(order, 'changeItems');
  const dishes = order.items.filter((item) => !item.noPreparation && (itemIds?.includes(item.id) ?? true));
  if (!stationId) return dishes;
  const stations = await listed(db, 'stations');
  if (!stations.some(({ id }) => id === stationId))
    throw new Refusal(404, `There is no station with the id ${stationId}.`);
  return dishes.filter((item) => isAtStation(item, stationId, stations));
}

/** Two cooks may both bump a ticket, and both are right. */
export async function bumpTicket(context: CommandContext, ticket: Ticket): Promise<Done> {
  const { db } = context;
  const { orderId, seenSeq } = ticket;
  const order = await loadOrder(db, orderId);
  const seen: OrderItemRow[] = [];
  for (const item of (await dishesOn(db, order, ticket)).filter(isOnTheStove)) {
    await checkNotSentBack(db, item, seenSeq);
    const firedSince = seenSeq !== undefined && (await fieldChangedSince(db, seenSeq, item.id, 'held'));
    if (!firedSince) seen.push(item);
  }
  await moveItems(context, order, seen, 'bump');
  return { message: `Token ${order.tokenLabel} bumped.` };
}

/** The dishes of one bump were finished at one instant. None if their station is at work on the order again. */
function lastBumped(dishes: readonly OrderItemRow[]): OrderItemRow[] {
  const finished = dishes.filter(({ status }) => itemCan(status, 'recall'));
  const last = Math.max(...finished.map(({ completedAt }) => completedAt ?? 0));
  const bumped = finished.filter(({ completedAt }) => completedAt === last);
  // Else a repeated recall would reach further and further back, to courses long eaten.
  const isBack = dishes.some(
    ({ status, stationId }) => status === 'preparing' && bumped.some((item) => item.stationId === stationId),
  );
  return isBack ? [] : bumped;
}

export async function recallTicket(context: CommandContext, ticket: Ticket): Promise<Done> {
  const order = await loadOrder(context.db, ticket.orderId);
  const dishes = await dishesOn(context.db, order, ticket);
  const bumped = ticket.itemIds
    ? dishes.filter(({ status }) => itemCan(status, 'recall'))
    : lastBumped(dishes);
  if (bumped.length === 0 && !dishes.some(({ status }) => status === 'preparing'))
    throw new Refusal(409, `Token ${order.tokenLabel} has nothing finished to recall.`);
  for (const item of bumped) await checkNotServedSince(context.db, item, ticket.seenSeq);
  await moveItems(context, order, bumped, 'recall');
  return { message: `Token ${order.tokenLabel} is back in the kitchen.` };
}
