import { createHash } from 'node:crypto';
import type { OrderItemRow, OrderRow, StoreRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { CartLine, NewOrder } from '#shared/api/pos.ts';
import { sum, ZERO } from '#shared/money/money.ts';
import { amountOf } from '#shared/money/pricing.ts';
import { progressOf } from '#shared/orders/order-machine.ts';
import type { SoldLine } from '#shared/orders/sell-line.ts';
import { Refusal } from '#shared/refusal.ts';
import { businessDayOf, type BusinessDay } from '#shared/time/business-day.ts';
import { pourSold } from '../inventory/pour-sold.ts';
import { takePortions } from '../sold-out/portions.ts';
import { readRoutes, stationOf, type Routes } from '../stations/routing.ts';
import { isWaitedOn, type LoadedOrder } from './load-orders.ts';

// In minor units. It leaves room for tax within the fifteen digits that a JSON number holds exactly.
const LARGEST_ORDER = 1e14;

export type OrderLine = SoldLine &
  Pick<OrderItemRow, 'menuItemId' | 'categoryId' | 'notes' | 'noPreparation'> &
  Partial<Pick<OrderItemRow, 'stationId' | 'discountTitle'>> &
  Pick<CartLine, 'course' | 'held' | 'seat'>;

/** An order that is priced, and not yet stored. */
export interface RungOrder
  extends
    Pick<NewOrder, 'deliveryType' | 'callName' | 'deliveryAddress'>,
    Pick<LoadedOrder, 'id' | 'table' | 'customer' | 'currency' | 'placedAt'>,
    Partial<Pick<OrderRow, 'guests' | 'tabId'>> {
  lines: readonly OrderLine[];
  /** One that the guest already holds. Without it the order is called by its number. */
  tokenLabel?: string;
  /** The guest already has the food, but for what is held. */
  served?: boolean;
}

/**
 * Made from the order's id, so an order that a till hands to two hubs has one set of items when they meet.
 * They begin as it does, and so are stored side by side.
 */
function itemIds(orderId: string): (position: number) => string {
  const hash = createHash('sha1').update(orderId).digest('hex');
  const stem = `${orderId.slice(0, 13)}-8${hash.slice(0, 3)}-8${hash.slice(3, 6)}-${hash.slice(6, 15)}`;
  return (position) => stem + position.toString(16).padStart(3, '0');
}

function itemsOf({ id: orderId, lines, served }: RungOrder, now: number, routes: Routes): OrderItemRow[] {
  const idAt = itemIds(orderId);
  return lines.map((line, position) => {
    const status = line.held
      ? 'created'
      : served
        ? 'delivered'
        : line.noPreparation
          ? 'completed'
          : 'created';
    return {
      id: idAt(position),
      orderId,
      position,
      ...line,
      status,
      startedAt: null,
      completedAt: status === 'created' ? null : now,
      cancelledAt: null,
      cancelledBy: null,
      cancelReason: null,
      unseenSince: null,
      stationId: line.stationId ?? stationOf(routes, line),
      course: line.course ?? null,
      held: line.held ?? false,
      firedAt: null,
      seat: line.seat ?? null,
      discount: line.discount ?? ZERO,
      discountTitle: line.discountTitle ?? null,
      serviceThousandths: line.serviceThousandths ?? 0,
    };
  });
}

/** After a restore it passes over the tokens of the lost orders, which guests may still be holding. */
export async function nextToken(db: Writer, businessDay: BusinessDay): Promise<number> {
  const next = await db.nextNumber('orders', 'tokenNo', { businessDay });
  const { lastLostToken: lost } = await db.tenant();
  return lost?.businessDay === businessDay ? Math.max(next, lost.tokenNo + 1) : next;
}

/** Writes an order with its day's next token number, and takes what it uses from stock and countdowns. */
export async function writeOrder(
  context: CommandContext,
  store: StoreRow,
  rung: RungOrder,
): Promise<LoadedOrder> {
  const { db, user } = context;
  const { id, table, customer, placedAt } = rung;
  const items = itemsOf(rung, placedAt, await readRoutes(db));
  if (sum(items.map(amountOf)) > LARGEST_ORDER) throw new Refusal(400, 'That order is too large to add up.');
  const businessDay = businessDayOf(placedAt, store);
  const tokenNo = await nextToken(db, businessDay);

  const order: OrderRow = {
    id,
    revision: 1,
    epoch: (await db.tenant()).epoch,
    businessDay,
    tokenNo,
    tokenLabel: rung.tokenLabel ?? String(tokenNo),
    status: 'open',
    paymentStatus: 'pending',
    deliveryType: rung.deliveryType,
    tableId: table?.id ?? null,
    customerId: customer?.id ?? null,
    callName: rung.callName ?? null,
    deliveryAddress: rung.deliveryAddress ?? null,
    currency: rung.currency,
    billId: null,
    shareIds: null,
    placedAt,
    placedBy: user.id,
    // From now, so that a sale handed in late still gets its time on the board.
    readyAt: progressOf({ items }) === 'ready' ? db.now : null,
    closedAt: null,
    rush: false,
    calledAt: null,
    guests: rung.guests ?? null,
    tabId: rung.tabId ?? null,
    splitFrom: null,
  };
  await db.insert('orders', order);
  await db.insert('orderItems', items);
  await pourSold(context, items);
  await takePortions(db, items);
  return { ...order, items, table, customer, waiter: isWaitedOn(order) ? user : null };
}
