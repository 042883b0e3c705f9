import type { Reader } from '#core/db/reader.ts';
import { groupBy } from '#shared/group-by.ts';
import { toMajor } from '#shared/money/money.ts';
import type { DeliveryType } from '#shared/orders/order-machine.ts';
import type { DayRange } from '#shared/time/period.ts';
import { staffNames, total } from '../shifts/takings.ts';
import type { CsvRow, CsvTable } from './csv.ts';
import { daysIn, idsOn } from './days.ts';
import {
  DOCUMENT_COLUMNS,
  DOCUMENT_TABLES,
  documentCells,
  documentsIn,
  issuedOf,
  paymentsOf,
  signedMajor,
  type SalesDocument,
} from './documents.ts';
import { paymentTypeNames, storeTimes, taxName } from './wording.ts';

const ORDER_TYPES: Record<DeliveryType, string> = {
  dinein: 'Dine-in',
  takeaway: 'Takeaway',
  delivery: 'Delivery',
};

/** The columns that depend on what the period holds: the key of each, by the name of its tax or payment type. */
interface Breakdown {
  taxes: Map<string, string>;
  paymentTypes: Map<string, string>;
  typeName: (id: string | null) => string;
  /** False for a sale made since, which may need a column that the file lacks. */
  covers: (document: SalesDocument) => boolean;
}

async function breakdownOf(db: Reader, range: DayRange): Promise<Breakdown> {
  const typeName = await paymentTypeNames(db);
  const [taxes, types] = [new Set<string>(), new Set<string>()];
  let last = { day: '', ids: new Set<string>() };
  for await (const day of daysIn(db, DOCUMENT_TABLES, range)) {
    last = { day, ids: new Set() };
    for (const table of DOCUMENT_TABLES)
      for await (const ids of idsOn(db, table, day)) {
        for (const id of ids) last.ids.add(id);
        const issued = await db
          .selectFrom(table)
          .select(['taxes', table === 'invoices' ? 'id as billId' : 'billId'])
          .where('id', 'in', ids)
          .execute();
        const billIds = issued.map(({ billId }) => billId);
        const paid = db.selectFrom('payments').select('paymentTypeId').where('billId', 'in', billIds);
        for (const tax of issued.flatMap((each) => each.taxes)) taxes.add(taxName(tax));
        for (const { paymentTypeId } of await paid.distinct().execute()) types.add(typeName(paymentTypeId));
      }
  }
  const covers = (document: SalesDocument): boolean =>
    issuedOf(document).businessDay < last.day || last.ids.has(issuedOf(document).id);
  const keyed = (names: Set<string>, prefix: string): Map<string, string> =>
    new Map([...names].sort().map((name, index) => [name, `${prefix}${index}`]));
  return { taxes: keyed(taxes, 'tax'), paymentTypes: keyed(types, 'paid'), typeName, covers };
}

function columnOf(keys: ReadonlyMap<string, string>, name: string): string {
  const key = keys.get(name);
  // A late sale for a past day. Better a download that fails than one whose columns do not add up.
  if (!key) throw new Error(`${name} was first used after the export began`);
  return key;
}

async function* partsOf(db: Reader, range: DayRange, breakdown: Breakdown): AsyncGenerator<CsvRow<string>[]> {
  const [timeOf, nameOf] = [await storeTimes(db), await staffNames(db)];
  const tables = await db.selectFrom('diningTables').select(['id', 'title']).execute();
  for await (const documents of documentsIn(db, range)) {
    const paidOn = await paymentsOf(db, documents);
    const customers = await db.findEach(
      'customers',
      documents.flatMap(({ invoice }) => invoice.customerId ?? []),
    );
    yield documents.filter(breakdown.covers).map((document) => {
      const { invoice, note } = document;
      const [issued, payments] = [issuedOf(document), paidOn(document)];
      const customer = customers.find(({ id, archivedAt }) => id === invoice.customerId && !archivedAt);
      const row: CsvRow<string> = {
        ...documentCells(document, timeOf),
        net: signedMajor(document, issued.subtotal),
        tax: signedMajor(document, issued.taxTotal),
        total: signedMajor(document, issued.total),
        tips: toMajor(total(payments, 'tip'), issued.currency),
        rounding: toMajor(total(payments, 'rounding'), issued.currency),
        discount: note ? null : signedMajor(document, invoice.discount),
        service: note ? null : signedMajor(document, invoice.service),
        orderType: ORDER_TYPES[invoice.deliveryType],
        table: tables.find(({ id }) => id === invoice.tableId)?.title,
        customer: customer?.name,
        phone: customer?.phone,
        staff: nameOf(issued.issuedBy),
        reason: note?.reason,
      };
      for (const [name, charged] of groupBy(issued.taxes, taxName)) {
        const key = columnOf(breakdown.taxes, name);
        row[key] = signedMajor(document, total(charged, 'amount'));
        row[`${key}Base`] = signedMajor(document, total(charged, 'base'));
      }
      for (const [name, paid] of groupBy(payments, ({ paymentTypeId }) => breakdown.typeName(paymentTypeId)))
        row[columnOf(breakdown.paymentTypes, name)] = toMajor(total(paid, 'amount'), issued.currency);
      return row;
    });
  }
}

/** Credit notes are rows below zero, so within one currency each column adds up to the report's figure. */
export async function invoicesTable(db: Reader, range: DayRange): Promise<CsvTable<string>> {
  const breakdown = await breakdownOf(db, range);
  const columns: Record<string, string> = { ...DOCUMENT_COLUMNS, net: 'Net', tax: 'Tax', total: 'Total' };
  for (const [name, key] of breakdown.taxes) {
    columns[key] = `Tax: ${name}`;
    columns[`${key}Base`] = `Charged on: ${name}`;
  }
  for (const [name, key] of breakdown.paymentTypes) columns[key] = `Paid: ${name}`;
  return {
    columns: {
      ...columns,
      tips: 'Tips',
      rounding: 'Cash rounding',
      discount: 'Discounts',
      service: 'Service charge',
      orderType: 'Order type',
      table: 'Table',
      customer: 'Customer',
      phone: 'Phone',
      staff: 'Staff member',
      reason: 'Reason',
    },
    parts: partsOf(db, range, breakdown),
  };
}
