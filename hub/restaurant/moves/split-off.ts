import type { OrderItemRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import { divide } from '#shared/money/divide.ts';
import { ZERO } from '#shared/money/money.ts';
import { dividePour } from '../inventory/pour-sold.ts';
import { loadOrder, type LoadedOrder } from '../orders/load-orders.ts';
import { moveOrder } from '../orders/move-order.ts';
import { nextToken } from '../orders/write-order.ts';

/** Some or all of an item's quantity. */
export interface Portion {
  item: OrderItemRow;
  quantity: number;
}

/** Both parts stay as sold, and as far along in the kitchen. */
async function divideItem(db: Writer, { item, quantity }: Portion, orderId: string): Promise<void> {
  const left = item.quantity - quantity;
  const [kept = ZERO, discount = ZERO] = divide(item.discount, [left, quantity]);
  const part = { ...item, id: newId(), orderId, quantity, discount };
  await db.update('orderItems', item.id, { quantity: left, discount: kept });
  await db.insert('orderItems', part);
  await dividePour(db, item, part);
}

/**
 * Gives part of an order an order of its own, and answers that. It keeps the day, time and waiter of the
 * first, and takes that day's next token.
 */
export async function splitOff(
  db: Writer,
  from: LoadedOrder,
  portions: readonly Portion[],
): Promise<LoadedOrder> {
  const id = newId();
  const tokenNo = await nextToken(db, from.businessDay);
  const row = await db.get('orders', from.id);
  await db.insert('orders', {
    ...row,
    id,
    tokenNo,
    tokenLabel: String(tokenNo),
    revision: 1,
    splitFrom: from.id,
  });
  for (const portion of portions) {
    if (portion.quantity < portion.item.quantity) await divideItem(db, portion, id);
    else await db.update('orderItems', portion.item.id, { orderId: id });
  }
  await moveOrder(db, await loadOrder(db, from.id), 'changeItems');
  return loadOrder(db, id);
}
