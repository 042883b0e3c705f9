import { groupBy } from '#shared/group-by.ts';
import type { Books, Issued } from '../books.ts';
import type { Sale } from '../ledger.ts';
import { type Bill, billOf } from '../menu.ts';

function sumOf<Row>(rows: readonly Row[], amountOf: (row: Row) => number): number {
  return rows.reduce((sum, row) => sum + amountOf(row), 0);
}

/** The bill at menu prices that comes to what the guest paid, if there is one. */
function billPaidFor({ lines, editions, taken }: Sale): Bill | undefined {
  for (let edition = editions.from; edition <= editions.to; edition++) {
    const bill = billOf(lines, edition);
    if (bill.total === taken) return bill;
  }
  return undefined;
}

/** In cents, less what was given back. */
export function takings(sales: readonly Sale[]): number {
  return sumOf(sales, ({ taken = 0, cancelled }) => (cancelled ? 0 : taken));
}

function* agree(what: string, figures: Record<string, number>): Generator<string> {
  if (new Set(Object.values(figures)).size === 1) return;
  const listed = Object.entries(figures).map(([source, figure]) => `${source} ${figure}`);
  yield `${what}: ${listed.join(', ')}.`;
}

function* checkEachSale(sales: readonly Sale[], books: Books): Generator<string> {
  const billIds = new Map(books.orders.map(({ id, billId }) => [id, billId]));
  const listed = new Map(books.told.invoices.map((invoice) => [invoice.invoiceNo, invoice]));
  const invoices = groupBy(books.invoices, ({ billId }) => billId);
  const creditNotes = groupBy(books.creditNotes, ({ billId }) => billId);
  const payments = groupBy(books.payments, ({ billId }) => billId);

  for (const sale of sales) {
    const { name, taken, orderId = '', invoiceNo } = sale;
    const billId = billIds.get(orderId) ?? '';
    const totalOf = (papers: Map<string, Issued[]>): number =>
      sumOf(papers.get(billId) ?? [], (p) => p.total);
    const paid = (payments.get(billId) ?? []).filter(({ kind }) => kind === sale.paysBy);
    yield* agree(`${name} was charged`, { till: taken ?? 0, invoice: totalOf(invoices) });
    yield* agree(`${name} left`, {
      till: takings([sale]),
      [`${sale.paysBy} payments`]: sumOf(paid, ({ amount }) => amount),
      'invoice less credit notes': totalOf(invoices) - totalOf(creditNotes),
    });
    if (taken === undefined) continue;
    if (!billPaidFor(sale))
      yield `${name} paid ${taken}, but the menu makes it ${billOf(sale.lines, sale.editions.from).total}.`;
    const invoice = listed.get(invoiceNo ?? '');
    if (invoice?.total !== taken || !invoice.orderIds.includes(orderId))
      yield `${name} holds invoice ${invoiceNo} for ${taken}, which the hub does not list so.`;
  }
}

/** The tills, the payments, the invoices and the report agree, sale by sale and in all. Amounts are cents. */
export function* checkMoney(sales: readonly Sale[], books: Books): Generator<string> {
  const { invoices, creditNotes, payments, told } = books;
  const net = (field: 'tax' | 'total'): number =>
    sumOf(invoices, (paper) => paper[field]) - sumOf(creditNotes, (paper) => paper[field]);
  const kept = sales.filter(({ cancelled }) => !cancelled);

  yield* agree('Takings', {
    tills: takings(sales),
    payments: sumOf(payments, ({ amount }) => amount),
    'invoices less credit notes': net('total'),
    report: told.report.total,
  });
  yield* agree('Tax', {
    menu: sumOf(kept, (sale) => billPaidFor(sale)?.tax ?? 0),
    'invoices less credit notes': net('tax'),
    report: told.report.tax,
  });
  yield* agree('Given back', {
    tills: sumOf(sales, ({ taken = 0 }) => taken) - takings(sales),
    report: told.report.credited,
  });
  yield* agree('Orders', { tills: kept.length, report: told.report.orders });
  yield* agree('Invoices', {
    tills: sales.filter(({ taken }) => taken !== undefined).length,
    stored: invoices.length,
    listed: told.invoices.length,
  });
  yield* checkEachSale(sales, books);
}
