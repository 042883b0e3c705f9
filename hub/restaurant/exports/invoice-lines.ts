import type { Reader } from '#core/db/reader.ts';
import type { BillLineRow } from '#core/db/tables.ts';
import { groupBy } from '#shared/group-by.ts';
import type { Creditable } from '#shared/money/credit.ts';
import type { DayRange } from '#shared/time/period.ts';
import type { CsvRow, CsvTable } from './csv.ts';
import {
  DOCUMENT_COLUMNS,
  documentCells,
  documentsIn,
  signedMajor,
  type SalesDocument,
} from './documents.ts';
import { storeTimes, taxName } from './wording.ts';

const COLUMNS = {
  ...DOCUMENT_COLUMNS,
  item: 'Item',
  variant: 'Variant',
  addons: 'Add-ons',
  category: 'Category',
  quantity: 'Quantity',
  net: 'Net',
  tax: 'Tax',
  total: 'Total',
  taxes: 'Taxes',
  discount: 'Discounts',
  service: 'Service charge',
};

type Column = keyof typeof COLUMNS;
type Line = Creditable &
  Pick<BillLineRow, 'orderItemId'> &
  Partial<Pick<BillLineRow, 'discount' | 'service'>>;

async function* partsOf(db: Reader, range: DayRange): AsyncGenerator<CsvRow<Column>[]> {
  const timeOf = await storeTimes(db);
  const categories = await db.selectFrom('categories').select(['id', 'title']).execute();
  const categoryTitles = new Map(categories.map(({ id, title }) => [id, title]));
  for await (const documents of documentsIn(db, range)) {
    const billIds = documents.map(({ invoice }) => invoice.id);
    const billed = await db
      .selectFrom('billLines')
      .innerJoin('orderItems', 'orderItems.id', 'billLines.orderItemId')
      .selectAll('billLines')
      .select(['title', 'variant', 'addons', 'categoryId', 'position'])
      .where('billId', 'in', billIds)
      .execute();
    billed.sort((a, b) => a.orderId.localeCompare(b.orderId) || a.position - b.position);
    const byBill = groupBy(billed, ({ billId }) => billId);
    const items = new Map(billed.map((line) => [line.orderItemId, line]));
    const linesOf = ({ invoice, note }: SalesDocument): Line[] => note?.lines ?? byBill.get(invoice.id) ?? [];

    yield documents.flatMap((document) => {
      const heading = documentCells(document, timeOf);
      return linesOf(document).map((line) => {
        const item = items.get(line.orderItemId);
        return {
          ...heading,
          item: item?.title,
          variant: item?.variant?.title,
          addons: item?.addons.map(({ title }) => title).join(', '),
          category: categoryTitles.get(item?.categoryId ?? ''),
          quantity: document.note ? 0 - line.quantity : line.quantity,
          net: signedMajor(document, line.subtotal),
          tax: signedMajor(document, line.taxTotal),
          total: signedMajor(document, line.total),
          taxes: line.taxes.map(taxName).join(', '),
          discount: line.discount && signedMajor(document, line.discount),
          service: line.service && signedMajor(document, line.service),
        };
      });
    });
  }
}

/** Each dish under the title it was sold by. A credit note's lines are below zero. */
export function invoiceLinesTable(db: Reader, range: DayRange): CsvTable<Column> {
  return { columns: COLUMNS, parts: partsOf(db, range) };
}
