import type { Reader } from '#core/db/reader.ts';
import type { BusinessDay } from '#shared/time/business-day.ts';
import type { DayRange } from '#shared/time/period.ts';
import { total } from '../shifts/takings.ts';
import type { CsvRow, CsvTable } from './csv.ts';
import { daysIn, idsOn } from './days.ts';
import { documentsOn, issuedOf, paymentsOf, type Paid, type SalesDocument } from './documents.ts';
import { JournalEntry } from './journal-entry.ts';
import { paymentTypeNames, taxName } from './wording.ts';

// Takings are booked on the day the money moved, as the drawer and the bank saw it. All else is booked on the day
// of its invoice or credit note, as in Reports. "Part payments" holds the money in between.

const COLUMNS = {
  day: 'Date',
  number: 'Journal number',
  account: 'Account',
  description: 'Description',
  debit: 'Debit',
  credit: 'Credit',
  currency: 'Currency',
};

type Column = keyof typeof COLUMNS;
type TypeName = (id: string | null) => string;

const moneyIn = ({ amount, tip, rounding }: Paid): number => amount + tip + rounding;

function postDocument(
  entry: JournalEntry,
  document: SalesDocument,
  payments: Paid[],
  typeName: TypeName,
): void {
  const { invoice, note } = document;
  if (note) {
    entry.debit('refunds', note.subtotal);
    for (const tax of note.taxes) entry.debit('taxCredited', tax.amount, taxName(tax));
  } else {
    entry.credit('sales', invoice.subtotal + invoice.discount - invoice.service);
    entry.debit('discounts', invoice.discount);
    entry.credit('service', invoice.service);
    for (const tax of invoice.taxes) entry.credit('taxCharged', tax.amount, taxName(tax));
  }
  for (const payment of payments) {
    const isSameDay = payment.businessDay === issuedOf(document).businessDay;
    const posting = note ? 'givenBack' : isSameDay ? 'taken' : 'applied';
    entry.debit(posting, moneyIn(payment), typeName(payment.paymentTypeId));
  }
  entry.credit('tips', total(payments, 'tip'));
  entry.credit('rounding', total(payments, 'rounding'));
  // Nothing, unless one bill was paid at both ends of the link while they were apart.
  entry.credit('difference', total(payments, 'amount') - (note ? 0 - note.total : invoice.total));
}

/** Money taken that day on bills that were invoiced on another, or are still open. */
async function* partPaymentsOn(db: Reader, day: BusinessDay): AsyncGenerator<Paid & { currency: string }> {
  for await (const ids of idsOn(db, 'payments', day)) {
    const payments = await db
      .selectFrom('payments')
      .leftJoin('invoices', 'invoices.id', 'payments.billId')
      .select(['payments.currency', 'payments.businessDay', 'paymentTypeId', 'amount', 'tip', 'rounding'])
      .select(['creditNoteId', 'invoices.businessDay as invoicedOn'])
      .where('payments.id', 'in', ids)
      .execute();
    yield* payments.filter(({ creditNoteId, invoicedOn }) => creditNoteId === null && invoicedOn !== day);
  }
}

async function rowsOn(db: Reader, day: BusinessDay, typeName: TypeName): Promise<CsvRow<Column>[]> {
  const entries = new Map<string, JournalEntry>();
  const entryIn = (currency: string): JournalEntry => {
    const entry = entries.get(currency) ?? new JournalEntry(currency);
    entries.set(currency, entry);
    return entry;
  };

  for await (const documents of documentsOn(db, day)) {
    const paidOn = await paymentsOf(db, documents);
    for (const each of documents) postDocument(entryIn(each.invoice.currency), each, paidOn(each), typeName);
  }
  for await (const payment of partPaymentsOn(db, day)) {
    const [entry, type] = [entryIn(payment.currency), typeName(payment.paymentTypeId)];
    entry.debit('taken', moneyIn(payment), type);
    entry.credit('held', moneyIn(payment), type);
  }
  for (const { currency, amount } of await db.findAll('writeOffs', { businessDay: day }, 'id')) {
    entryIn(currency).debit('writtenOff', amount);
    entryIn(currency).credit('unbilled', amount);
  }

  return [...entries.keys()].sort().flatMap((currency) => {
    // The same whichever period is asked for, so that the books can tell an entry they already have.
    const number = `SJ-${day.replaceAll('-', '')}-${currency}`;
    return entryIn(currency)
      .lines()
      .map((line) => ({ day, number, currency, ...line }));
  });
}

async function* partsOf(db: Reader, range: DayRange): AsyncGenerator<CsvRow<Column>[]> {
  const typeName = await paymentTypeNames(db);
  for await (const day of daysIn(db, ['invoices', 'creditNotes', 'payments', 'writeOffs'], range))
    yield await rowsOn(db, day, typeName);
}

export function journalTable(db: Reader, range: DayRange): CsvTable<Column> {
  return { columns: COLUMNS, parts: partsOf(db, range) };
}
