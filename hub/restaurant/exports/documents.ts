import type { Reader } from '#core/db/reader.ts';
import type { CreditNoteRow, InvoiceRow, PaymentRow } from '#core/db/tables.ts';
import { groupBy } from '#shared/group-by.ts';
import { minor, toMajor } from '#shared/money/money.ts';
import type { BusinessDay } from '#shared/time/business-day.ts';
import type { DayRange } from '#shared/time/period.ts';
import { creditNoteNo, invoiceNo } from '../bills/numbering.ts';
import type { CsvRow } from './csv.ts';
import { daysIn, idsOn } from './days.ts';

export const DOCUMENT_TABLES = ['invoices', 'creditNotes'] as const;

/** An invoice, or with `note` a credit note against it. */
export interface SalesDocument {
  invoice: InvoiceRow;
  note?: CreditNoteRow;
}

export type Paid = Pick<PaymentRow, 'paymentTypeId' | 'businessDay' | 'amount' | 'tip' | 'rounding'>;

export function issuedOf({ invoice, note }: SalesDocument): InvoiceRow | CreditNoteRow {
  return note ?? invoice;
}

/** A day's invoices, then its credit notes, a few at a time. */
export async function* documentsOn(db: Reader, day: BusinessDay): AsyncGenerator<SalesDocument[]> {
  for await (const ids of idsOn(db, 'invoices', day)) {
    const invoices = await db.findEach('invoices', ids);
    yield invoices.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map((invoice) => ({ invoice }));
  }
  for await (const ids of idsOn(db, 'creditNotes', day)) {
    const documents: SalesDocument[] = [];
    for (const id of ids) {
      const note = await db.get('creditNotes', id);
      documents.push({ note, invoice: await db.get('invoices', note.billId) });
    }
    yield documents;
  }
}

export async function* documentsIn(db: Reader, range: DayRange): AsyncGenerator<SalesDocument[]> {
  for await (const day of daysIn(db, DOCUMENT_TABLES, range)) yield* documentsOn(db, day);
}

/** What paid each invoice, on whatever day, and what each credit note gave back, which is below zero. */
export async function paymentsOf(
  db: Reader,
  documents: readonly SalesDocument[],
): Promise<(document: SalesDocument) => Paid[]> {
  const billIds = documents.map(({ invoice }) => invoice.id);
  const payments = await db
    .selectFrom('payments')
    .select(['billId', 'creditNoteId', 'paymentTypeId', 'businessDay', 'amount', 'tip', 'rounding'])
    .where('billId', 'in', billIds)
    .execute();
  const byDocument = groupBy(payments, ({ billId, creditNoteId }) => creditNoteId ?? billId);
  return (document) => byDocument.get(issuedOf(document).id) ?? [];
}

/** For the amounts that a document stores, which on a credit note are above zero. */
export function signedMajor({ invoice, note }: SalesDocument, amount: number): number {
  return toMajor(minor(note ? 0 - amount : amount), invoice.currency);
}

export const DOCUMENT_COLUMNS = {
  day: 'Business day',
  time: 'Issued',
  kind: 'Document',
  number: 'Number',
  credits: 'Credits invoice',
  currency: 'Currency',
};

export function documentCells(
  document: SalesDocument,
  timeOf: (instant: number) => string,
): CsvRow<keyof typeof DOCUMENT_COLUMNS> {
  const { invoice, note } = document;
  const { businessDay, issuedAt, currency } = issuedOf(document);
  return {
    day: businessDay,
    time: timeOf(issuedAt),
    kind: note ? 'Credit note' : 'Invoice',
    number: note ? creditNoteNo(note) : invoiceNo(invoice),
    credits: note && invoiceNo(invoice),
    currency,
  };
}
