import type { Reader } from '#core/db/reader.ts';
import type { Invoice } from '#shared/api/invoices.ts';
import { groupBy } from '#shared/group-by.ts';
import { sum, toMajor } from '#shared/money/money.ts';
import { invoiceNo } from '../bills/numbering.ts';

/** In the order asked for. Three queries, however many invoices. */
export async function invoiceViews(db: Reader, ids: readonly string[]): Promise<Invoice[]> {
  if (ids.length === 0) return [];
  const invoices = await db
    .selectFrom('invoices')
    .leftJoin('diningTables', 'diningTables.id', 'invoices.tableId')
    .leftJoin('customers', (join) =>
      join.onRef('customers.id', '=', 'invoices.customerId').on('customers.archivedAt', 'is', null),
    )
    .select(['invoices.id as invoiceId', 'series', 'number', 'issuedAt as createdAt', 'businessDay'])
    .select(['currency', 'subtotal', 'taxTotal', 'total', 'deliveryType'])
    .select(['tableId', 'diningTables.title as tableTitle', 'floor'])
    .select(['customers.phone as customerId', 'name', 'email'])
    .where('invoices.id', 'in', ids)
    .execute();
  const orders = await db
    .selectFrom('billLines')
    .innerJoin('orders', 'orders.id', 'billLines.orderId')
    .select(['billLines.billId', 'orderId', 'tokenNo', 'tokenLabel'])
    .distinct()
    .where('billLines.billId', 'in', ids)
    .orderBy('tokenNo')
    .execute();
  const notes = await db
    .selectFrom('creditNotes')
    .select(['billId', 'total'])
    .where('billId', 'in', ids)
    .execute();

  const ordersOf = groupBy(orders, (order) => order.billId);
  const notesOf = groupBy(notes, (note) => note.billId);
  const views = new Map(
    invoices.map((invoice): [string, Invoice] => {
      const { invoiceId, currency } = invoice;
      const credited = sum(notesOf.get(invoiceId)?.map((note) => note.total) ?? []);
      return [
        invoiceId,
        {
          ...invoice,
          invoiceNo: invoiceNo(invoice),
          subTotal: toMajor(invoice.subtotal, currency),
          taxTotal: toMajor(invoice.taxTotal, currency),
          total: toMajor(invoice.total, currency),
          credited: toMajor(credited, currency),
          customerType: invoice.customerId === null ? 'WALKIN' : 'CUSTOMER',
          orders: ordersOf.get(invoiceId) ?? [],
        },
      ];
    }),
  );
  return ids.flatMap((id) => views.get(id) ?? []);
}
