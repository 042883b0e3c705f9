import type { CustomerRow, DiningTableRow, StoreRow } from '#core/db/tables.ts';
import type { OfflineSale } from '#shared/api/offline-sales.ts';
import { toMinor } from '#shared/money/money.ts';
import type { SoldOption } from '#shared/orders/sell-line.ts';
import { serviceOn } from '../bills/service-charge.ts';
import { findCustomerByPhone } from '../customers/find-customer.ts';
import { readMenu } from '../menu/read-menu.ts';
import type { LoadedOrder } from '../orders/load-orders.ts';
import { writeOrder, type OrderLine, type RungOrder } from '../orders/write-order.ts';
import { shortagesOf } from '../sold-out/portions.ts';
import { differencesFromMenu } from './menu-differences.ts';
import { actingAs, timeOf, type Replay } from './replay.ts';

type TillsLine = OfflineSale['lines'][number];

async function lineAsSold({ context: { db }, sale }: Replay, sent: TillsLine): Promise<OrderLine> {
  // Its unit price already holds what was entered.
  const { enteredPrice: _, ...line } = sent;
  const item = await db.find('menuItems', line.menuItemId);
  const option = ({ price, ...named }: TillsLine['addons'][number]): SoldOption => ({
    ...named,
    price: toMinor(price, sale.currency),
  });
  return {
    ...line,
    categoryId: item?.categoryId ?? null,
    // Those that the till knew of, and any declared since.
    allergens: [...new Set([...(line.allergens ?? []), ...(item?.allergens ?? [])])],
    variant: line.variant && option(line.variant),
    addons: line.addons.map(option),
    unitPrice: toMinor(line.unitPrice, sale.currency),
    notes: line.notes ?? null,
  };
}

/** One that has been removed since will do: the party is sitting at it. */
async function tableOf({ context, sale, differences }: Replay): Promise<DiningTableRow | null> {
  const table = sale.tableId ? await context.db.find('diningTables', sale.tableId) : null;
  if (table === undefined) differences.push('Rung to a table that the hub does not know.');
  return table ?? null;
}

async function customerOf({ context, sale, differences }: Replay): Promise<CustomerRow | null> {
  const customer = sale.customerId ? await findCustomerByPhone(context.db, sale.customerId) : null;
  // Without the phone: the customer may have asked to be erased.
  if (customer === undefined) differences.push('Rung to a customer who is not on file.');
  return customer ?? null;
}

const inWords = (thousandths: number): string =>
  thousandths === 0 ? 'no service charge' : `a ${thousandths / 1000}% service charge`;

/** Taking it off at the hub is audited, so leaving it off out of reach must show too. */
async function checkService({ context, differences }: Replay, rung: RungOrder): Promise<void> {
  const due = await serviceOn(context.db, rung);
  for (const rate of new Set(rung.lines.map((line) => line.serviceThousandths ?? 0))) {
    if (rate !== due) differences.push(`Sold with ${inWords(rate)}; the house rules say ${inWords(due)}.`);
  }
}

/** Stores an order at the till's prices, which are what the guest was charged. */
export async function storeAsSold(replay: Replay, store: StoreRow): Promise<LoadedOrder> {
  const { context, sale, differences } = replay;
  const lines: OrderLine[] = [];
  for (const line of sale.lines) lines.push(await lineAsSold(replay, line));
  const placedAt = await timeOf(replay, sale.soldAt);

  if (sale.currency === store.currency)
    differences.push(
      ...differencesFromMenu(lines, await readMenu(context.db), store.currency, sale.deliveryType),
    );
  else differences.push(`Sold in ${sale.currency}; the store now uses ${store.currency}.`);
  differences.push(...(await shortagesOf(context.db, lines)));
  if (placedAt < (store.wentLiveAt ?? 0))
    differences.push('Rung before the restaurant went live, so it may be a practice sale.');

  const seller = await actingAs(replay, sale.soldBy);
  const rung = {
    ...sale,
    id: sale.orderId,
    lines,
    table: await tableOf(replay),
    customer: await customerOf(replay),
    placedAt,
  };
  await checkService(replay, rung);
  return writeOrder(seller, store, rung);
}
