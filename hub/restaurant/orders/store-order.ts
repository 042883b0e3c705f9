import type { Reader } from '#core/db/reader.ts';
import type { CustomerRow, DiningTableRow, StoreRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { NewOrder } from '#shared/api/pos.ts';
import { sellLine } from '#shared/orders/sell-line.ts';
import { Refusal } from '#shared/refusal.ts';
import { withService } from '../bills/service-charge.ts';
import { findCustomerByPhone } from '../customers/find-customer.ts';
import { findListed } from '../listed.ts';
import { readMenu } from '../menu/read-menu.ts';
import { followParty } from '../moves/follow-party.ts';
import { readStore } from '../settings/store.ts';
import { shortagesOf } from '../sold-out/portions.ts';
import type { LoadedOrder } from './load-orders.ts';
import { writeOrder, type OrderLine } from './write-order.ts';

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

async function linesFor(db: Reader, store: StoreRow, { cart, deliveryType }: NewOrder): Promise<OrderLine[]> {
  const menu = await readMenu(db);
  const lines = cart.map((line, position) => {
    const item = menu.items.get(line.id);
    if (!item) throw new Refusal(400, `The item on line ${position + 1} (${line.id}) is not on the menu.`);
    return {
      menuItemId: item.id,
      categoryId: item.categoryId,
      ...sellLine(item, line, store.currency, deliveryType),
      notes: line.notes ?? null,
      course: line.course,
      held: line.held,
      seat: line.seat,
      noPreparation: store.noPreparation || item.noPreparation,
    };
  });
  const shortages = await shortagesOf(db, lines);
  if (shortages.length > 0) throw new Refusal(409, shortages.join(' '));
  return lines;
}

/** Checks a cart against the menu, prices it from the menu, and writes it. */
export async function storeOrder(context: CommandContext, round: NewOrder): Promise<LoadedOrder> {
  const { db } = context;
  const asked = await followParty(db, round);
  const store = await readStore(db);
  const rung = await withService(db, {
    ...asked,
    id: asked.orderId ?? newId(),
    lines: await linesFor(db, store, asked),
    table: await tableFor(db, asked),
    customer: await customerFor(db, asked),
    currency: store.currency,
    placedAt: db.now,
  });
  return writeOrder(context, store, rung);
}
