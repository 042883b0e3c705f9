import type { Reader } from '#core/db/reader.ts';
import type { CustomerRow, DiningTableRow, OrderItemRow, OrderRow, StoreRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { CartLine, NewOrder } from '#shared/api/pos.ts';
import { sum } from '#shared/money/money.ts';
import { amountOf } from '#shared/money/pricing.ts';
import { progressOf } from '#shared/orders/order-machine.ts';
import { sellLine } from '#shared/orders/sell-line.ts';
import { Refusal } from '#shared/refusal.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { findCustomerByPhone } from '../customers/find-customer.ts';
import { pourSold } from '../inventory/pour-sold.ts';
import { findListed } from '../listed.ts';
import { readMenu } from '../menu/read-menu.ts';
import { readStore } from '../settings/store.ts';
import type { LoadedOrder } from './load-orders.ts';

// In minor units. It leaves room for tax within the fifteen digits that a JSON number holds exactly.
const LARGEST_ORDER = 1e14;

async function tableFor(db: Reader, { tableId }: NewOrder): Promise<DiningTableRow | null> {
  if (!tableId) return null;
  const table = await findListed(db, 'diningTables', tableId);
  if (!table) throw new Refusal(400, `There is no table with the id ${tableId}. It may have been removed.`);
  return table;
}

async function customerFor(
  db: Reader,
  { customerType, customerId: phone }: NewOrder,
): Promise<CustomerRow | null> {
  if (!phone && customerType === 'CUSTOMER')
    throw new Refusal(400, 'Please select a customer to send order!');
  if (!phone) return null;
  const customer = await findCustomerByPhone(db, phone);
  if (!customer) throw new Refusal(400, `There is no customer with the phone ${phone}.`);
  return customer;
}

async function itemsFor(
  db: Reader,
  store: StoreRow,
  orderId: string,
  cart: readonly CartLine[],
): Promise<OrderItemRow[]> {
  const menu = await readMenu(db);
  return cart.map((line, position) => {
    const item = menu.items.get(line.id);
    if (!item) throw new Refusal(400, `The item on line ${position + 1} (${line.id}) is not on the menu.`);
    const noPreparation = store.noPreparation || item.noPreparation;
    return {
      id: newId(),
      orderId,
      position,
      menuItemId: item.id,
      categoryId: item.categoryId,
      ...sellLine(item, line, store.currency),
      notes: line.notes ?? null,
      noPreparation,
      status: noPreparation ? 'completed' : 'created',
      startedAt: null,
      completedAt: noPreparation ? db.now : null,
      cancelledAt: null,
      cancelledBy: null,
      cancelReason: null,
      unseenSince: null,
    };
  });
}

/** Checks a cart against the menu, prices it from the menu, and writes it with the day's next token. */
export async function storeOrder(context: CommandContext, asked: NewOrder): Promise<LoadedOrder> {
  const { db, user } = context;
  const id = asked.orderId ?? newId();
  const store = await readStore(db);
  const items = await itemsFor(db, store, id, asked.cart);
  if (sum(items.map(amountOf)) > LARGEST_ORDER) throw new Refusal(400, 'That order is too large to add up.');
  const table = await tableFor(db, asked);
  const customer = await customerFor(db, asked);
  const businessDay = businessDayOf(db.now, store);
  const tokenNo = await db.nextNumber('orders', 'tokenNo', { businessDay });

  const order: OrderRow = {
    id,
    revision: 1,
    businessDay,
    tokenNo,
    tokenLabel: String(tokenNo),
    status: 'open',
    paymentStatus: 'pending',
    deliveryType: asked.deliveryType,
    tableId: table?.id ?? null,
    customerId: customer?.id ?? null,
    callName: asked.callName ?? null,
    deliveryAddress: asked.deliveryAddress ?? null,
    currency: store.currency,
    billId: null,
    placedAt: db.now,
    placedBy: user.id,
    readyAt: progressOf({ items }) === 'ready' ? db.now : null,
    closedAt: null,
  };
  await db.insert('orders', order);
  await db.insert('orderItems', items);
  await pourSold(context, items);
  return { ...order, items, table, customer };
}
