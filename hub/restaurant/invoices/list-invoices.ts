import type { Reader } from '#core/db/reader.ts';
import type { InvoiceRow } from '#core/db/tables.ts';
import type { Invoice } from '#shared/api/invoices.ts';
import type { Period } from '#shared/api/period.ts';
import { sum, toMajor } from '#shared/money/money.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { daysOf } from '#shared/time/period.ts';
import { invoiceNo } from '../bills/numbering.ts';
import { customerBehind } from '../customers/find-customer.ts';
import { readStore } from '../settings/store.ts';

async function invoiceView(db: Reader, invoice: InvoiceRow): Promise<Invoice> {
  const { id, currency, tableId } = invoice;
  const table = tableId === null ? null : await db.get('diningTables', tableId);
  const customer = await customerBehind(db, invoice);
  const creditNotes = await db.selectFrom('creditNotes').select('total').where('billId', '=', id).execute();
  const orders = await db
    .selectFrom('orders')
    .select(['id as orderId', 'tokenNo', 'tokenLabel'])
    .where('id', 'in', (eb) =>
      eb.selectFrom('billLines').select('orderId').where('billLines.billId', '=', id),
    )
    .execute();
  return {
    invoiceId: id,
    invoiceNo: invoiceNo(invoice),
    createdAt: invoice.issuedAt,
    businessDay: invoice.businessDay,
    currency,
    subTotal: toMajor(invoice.subtotal, currency),
    taxTotal: toMajor(invoice.taxTotal, currency),
    total: toMajor(invoice.total, currency),
    credited: toMajor(sum(creditNotes.map((note) => note.total)), currency),
    deliveryType: invoice.deliveryType,
    tableId,
    tableTitle: table?.title ?? null,
    floor: table?.floor ?? null,
    customerType: customer ? 'CUSTOMER' : 'WALKIN',
    customerId: customer?.phone ?? null,
    name: customer?.name ?? null,
    email: customer?.email ?? null,
    orders: orders.sort((a, b) => a.tokenNo - b.tokenNo),
  };
}

export async function listInvoices(db: Reader, period: Period): Promise<Invoice[]> {
  const { from, to } = daysOf(period, businessDayOf(db.now, await readStore(db)));
  const invoices = await db
    .selectFrom('invoices')
    .selectAll()
    .where('businessDay', '>=', from)
    .where('businessDay', '<=', to)
    .orderBy('businessDay', 'desc')
    .orderBy('issuedAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const views: Invoice[] = [];
  for (const invoice of invoices) views.push(await invoiceView(db, invoice));
  return views;
}
