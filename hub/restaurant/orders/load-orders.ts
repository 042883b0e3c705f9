import type { Reader } from '#core/db/reader.ts';
import type { CustomerRow, DiningTableRow, OrderItemRow, OrderRow, UserRow } from '#core/db/tables.ts';
import { groupBy } from '#shared/group-by.ts';
import { Refusal } from '#shared/refusal.ts';
import { isSplit, loadShares, type LoadedShare } from '../bills/load-shares.ts';
import { customerBehind } from '../customers/find-customer.ts';

export interface LoadedOrder extends OrderRow {
  items: OrderItemRow[];
  table: DiningTableRow | null;
  customer: CustomerRow | null;
  /** Who rang it, for an order at a table or on a tab. */
  waiter: UserRow | null;
  /** While it is split or partly paid. */
  shares?: LoadedShare[];
}

export const isWaitedOn = ({ tableId, tabId }: OrderRow): boolean => tableId !== null || tabId !== null;

async function withDetails(db: Reader, order: OrderRow, items: OrderItemRow[]): Promise<LoadedOrder> {
  // Sync may have had to set the table aside, and that must not hide the order.
  const table = order.tableId === null ? null : ((await db.find('diningTables', order.tableId)) ?? null);
  const waiter = isWaitedOn(order) ? ((await db.find('users', order.placedBy)) ?? null) : null;
  const shares = isSplit(order) ? await loadShares(db, order.shareIds) : undefined;
  return { ...order, items, table, waiter, shares, customer: await customerBehind(db, order) };
}

export async function findOrder(db: Reader, id: string): Promise<LoadedOrder | null> {
  const order = await db.find('orders', id);
  if (!order) return null;
  return withDetails(db, order, await db.findAll('orderItems', { orderId: id }, 'position'));
}

export async function loadOrder(db: Reader, id: string): Promise<LoadedOrder> {
  const order = await findOrder(db, id);
  if (!order) throw new Refusal(404, `There is no order with the id ${id}.`);
  return order;
}

/** In the order asked for, each once. */
export async function loadOrders(db: Reader, ids: Iterable<string>): Promise<LoadedOrder[]> {
  const orders: LoadedOrder[] = [];
  for (const id of new Set(ids)) orders.push(await loadOrder(db, id));
  return orders;
}

export async function loadItem(db: Reader, id: string): Promise<{ order: LoadedOrder; item: OrderItemRow }> {
  const item = await db.find('orderItems', id);
  if (!item) throw new Refusal(404, `There is no order item with the id ${id}.`);
  return { order: await loadOrder(db, item.orderId), item };
}

/** Oldest first. Read by an index that holds only open orders, however long the history. */
export async function openOrders(db: Reader): Promise<LoadedOrder[]> {
  const open = db.selectFrom('orders').where('closedAt', 'is', null);
  const items = await db
    .selectFrom('orderItems')
    .selectAll()
    .where('orderId', 'in', open.select('id'))
    .orderBy('orderId')
    .orderBy('position')
    .execute();
  const itemsByOrder = groupBy(items, (item) => item.orderId);
  const orders: LoadedOrder[] = [];
  for (const order of await open.selectAll().orderBy('placedAt').execute()) {
    orders.push(await withDetails(db, order, itemsByOrder.get(order.id) ?? []));
  }
  return orders.sort((a, b) => a.placedAt - b.placedAt || a.tokenNo - b.tokenNo);
}

/** Neither cancelled nor held. */
export function firedItems(order: Pick<LoadedOrder, 'items'>): OrderItemRow[] {
  return liveItems(order).filter((item) => !item.held);
}

/** Cancelled lines count for nothing. */
export function liveItems(order: Pick<LoadedOrder, 'items'>): OrderItemRow[] {
  return order.items.filter((item) => item.status !== 'cancelled');
}
