import type { Reader } from '#core/db/reader.ts';
import { SALES_SHOWN, type TodaysSale } from '#shared/api/refunds.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { invoiceNo } from '../bills/numbering.ts';
import { invoiceViews } from '../invoices/invoice-views.ts';
import { idsOf, newestFirst } from '../invoices/list-invoices.ts';
import { readStore } from '../settings/store.ts';

/** "Table g1", "#7" and "a-000017" as a sale's own words would be. */
const plain = (text: string): string => text.toLowerCase().replace(/^(?:table|token|invoice)\b|[\s#-]/g, '');

async function matching(db: Reader, today: string, text: string): Promise<string[]> {
  const sales = await db
    .selectFrom('invoices')
    .innerJoin('billLines', 'billLines.billId', 'invoices.id')
    .innerJoin('orders', 'orders.id', 'billLines.orderId')
    .leftJoin('diningTables', 'diningTables.id', 'invoices.tableId')
    .select(['invoices.id', 'issuedAt', 'series', 'number', 'tokenLabel', 'diningTables.title'])
    .distinct()
    .where('invoices.businessDay', '=', today)
    .orderBy('issuedAt', 'desc')
    .execute();
  const found = sales.filter((sale) =>
    [sale.tokenLabel, sale.title, invoiceNo(sale)].some((name) => name && plain(name) === text),
  );
  // A bare number is more often a token than an invoice's.
  const numbered = sales.filter(({ number }) => number === Number(text));
  return [...new Set([...found, ...numbered].map(({ id }) => id))].slice(0, SALES_SHOWN);
}

/** For a cashier, who may not read the invoices: today's alone, and nothing of the customer. */
export async function todaysSales(db: Reader, search: string | null | undefined): Promise<TodaysSale[]> {
  const today = businessDayOf(db.now, await readStore(db));
  const text = plain(search ?? '');
  const ids = text
    ? await matching(db, today, text)
    : await idsOf(newestFirst(db).where('businessDay', '=', today).limit(SALES_SHOWN));
  return (await invoiceViews(db, ids)).map((invoice) => ({
    ...invoice,
    date: invoice.createdAt,
    tokens: invoice.orders.map(({ tokenLabel }) => tokenLabel),
  }));
}
