import type { InvoiceRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import type { LoadedOrder } from '../orders/load-orders.ts';
import { moveOrder } from '../orders/move-order.ts';
import { readStore } from '../settings/store.ts';
import { announce } from '../webhooks/outbox.ts';
import type { Bill } from './bill-for.ts';
import { enterPayment, type Tender } from './enter-payment.ts';
import { invoiceNo, nextNumber } from './numbering.ts';

/** Records a bill as paid at an instant, under the next invoice number. Answers its orders as they now are. */
export async function issueInvoice(
  context: CommandContext,
  { lines, orders, ...totals }: Bill,
  tender: Tender,
  paidAt: number,
): Promise<{ invoice: InvoiceRow; orders: LoadedOrder[] }> {
  const { db, user } = context;
  const [first] = orders;
  if (!first) throw new Error('A bill with no orders has no invoice.');
  const { currency } = first;
  const billId = newId();
  const store = await readStore(db);
  const { storeName, address, phone, email, taxNumber } = store;
  const businessDay = businessDayOf(paidAt, store);
  const invoice: InvoiceRow = {
    id: billId,
    ...(await nextNumber(db, 'invoices')),
    ...totals,
    currency,
    businessDay,
    issuedAt: paidAt,
    issuedBy: user.id,
    seller: { storeName, address, phone, email, taxNumber },
    deliveryType: first.deliveryType,
    tableId: first.tableId,
    customerId: orders.find((order) => order.customerId)?.customerId ?? null,
  };
  await db.insert(
    'billLines',
    lines.map(({ line, ...share }) => ({
      id: newId(),
      billId,
      orderId: line.orderId,
      orderItemId: line.id,
      quantity: line.quantity,
      ...share,
    })),
  );
  await enterPayment(context, tender, { billId, creditNoteId: null, currency, takenAt: paidAt });
  await db.insert('invoices', invoice);
  await announce(db, 'order.paid', billId, invoiceNo(invoice));

  const paid: LoadedOrder[] = [];
  for (const order of orders) paid.push(await moveOrder(db, order, 'pay', { billId }));
  return { invoice, orders: paid };
}
