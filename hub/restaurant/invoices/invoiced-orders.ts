import type { Reader } from '#core/db/reader.ts';
import type { BillLineRow } from '#core/db/tables.ts';
import type { Order } from '#shared/api/order.ts';
import type { BillSummary } from '#shared/api/orders.ts';
import { toMajor } from '#shared/money/money.ts';
import { addUp, taxesInMajor, totalsInMajor } from '#shared/money/pricing.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { orderView } from '../orders/order-view.ts';

async function linesOf(
  db: Reader,
  { id, billId, shareIds, tokenLabel }: LoadedOrder,
): Promise<BillLineRow[]> {
  if (!billId) throw new Refusal(409, `Token ${tokenLabel} has no invoice.`);
  const lines = await db.findAll('billLines', { orderId: id }, 'orderId');
  return lines.filter((line) => (shareIds ?? [billId]).includes(line.billId));
}

function asInvoiced(order: LoadedOrder, lines: readonly BillLineRow[]): Order {
  const items = order.items.filter((item) => lines.some((line) => line.orderItemId === item.id));
  return { ...orderView({ ...order, items }), total: toMajor(addUp(lines).total, order.currency) };
}

/** Adds up the shares that the invoices stored. Nothing is priced again. */
export async function invoicedOrders(db: Reader, orderIds: readonly string[]): Promise<BillSummary> {
  const orders = await loadOrders(db, orderIds);
  const [currency = '', other] = new Set(orders.map((order) => order.currency));
  if (other)
    throw new Refusal(
      409,
      `These orders were sold in ${currency} and ${other}. Ask for each currency separately.`,
    );

  const billed: { order: LoadedOrder; lines: BillLineRow[] }[] = [];
  for (const order of orders) billed.push({ order, lines: await linesOf(db, order) });
  const totals = addUp(billed.flatMap(({ lines }) => lines));
  return {
    ...totalsInMajor(totals, currency),
    currency,
    taxes: taxesInMajor(totals.taxes, currency),
    orders: billed.map(({ order, lines }) => asInvoiced(order, lines)),
  };
}
