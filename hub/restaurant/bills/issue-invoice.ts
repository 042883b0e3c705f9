import type { InvoiceRow, ShareLine } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { addPortions } from '#shared/money/split.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import type { LoadedOrder } from '../orders/load-orders.ts';
import { moveOrder } from '../orders/move-order.ts';
import { readStore } from '../settings/store.ts';
import { announce } from '../webhooks/outbox.ts';
import type { Bill } from './bill-for.ts';
import { enterPayment, type Tender } from './enter-payment.ts';
import { invoiceNo, nextNumber } from './numbering.ts';

/** Gives some lines the next invoice number. */
export async function writeInvoice(
  { db, user }: CommandContext,
  billId: string,
  { lines, orders }: { lines: readonly ShareLine[]; orders: readonly LoadedOrder[] },
  issuedAt: number,
): Promise<InvoiceRow> {
  const [first] = orders;
  if (!first) throw new Error('A bill with no orders has no invoice.');
  const store = await readStore(db);
  const { storeName, address, phone, email, taxNumber } = store;
  const invoice: InvoiceRow = {
    id: billId,
    ...(await nextNumber(db, 'invoices')),
    ...addPortions(lines),
    currency: first.currency,
    businessDay: businessDayOf(issuedAt, store),
    issuedAt,
    issuedBy: user.id,
    seller: { storeName, address, phone, email, taxNumber },
    deliveryType: first.deliveryType,
    tableId: first.tableId,
    customerId: orders.find((order) => order.customerId)?.customerId ?? null,
  };
  await db.insert(
    'billLines',
    lines.map((line) => ({ id: newId(), billId, ...line })),
  );
  await db.insert('invoices', invoice);
  await announce(db, 'order.paid', billId, invoiceNo(invoice));
  return invoice;
}

/** Records a bill with no shares as paid at an instant, by one payment. Answers its orders as they now are. */
export async function issueInvoice(
  context: CommandContext,
  bill: Bill,
  tender: Tender,
  paidAt: number,
): Promise<{ invoice: InvoiceRow; orders: LoadedOrder[] }> {
  const billId = newId();
  const invoice = await writeInvoice(context, billId, bill, paidAt);
  await enterPayment(context, tender, {
    billId,
    creditNoteId: null,
    currency: invoice.currency,
    takenAt: paidAt,
  });
  const paid: LoadedOrder[] = [];
  for (const order of bill.orders) paid.push(await moveOrder(context.db, order, 'pay', { billId }));
  return { invoice, orders: paid };
}
