import type { Reader } from '#core/db/reader.ts';
import type { CreditNoteRow } from '#core/db/tables.ts';
import type { CreditNote, PrintableCreditNote, Refundable } from '#shared/api/refunds.ts';
import { minor, toMajor } from '#shared/money/money.ts';
import { taxesInMajor, totalsInMajor } from '#shared/money/pricing.ts';
import { Refusal } from '#shared/refusal.ts';
import { creditNoteNo, invoiceNo } from '../bills/numbering.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import type { Paper } from '../paper.ts';
import { whyNotSelling } from '../screens/set-up.ts';
import { readPrintSettings, readStore, storeView } from '../settings/store.ts';
import { leftToRefund, type CreditLine, type Way } from './left-to-refund.ts';

async function lineViews(
  db: Reader,
  lines: readonly CreditLine[],
  currency: string,
): Promise<Refundable['lines']> {
  const views: Refundable['lines'] = [];
  for (const { billLineId: lineId, orderItemId, quantity, total } of lines) {
    const { title, variant } = await db.get('orderItems', orderItemId);
    views.push({
      lineId,
      title,
      variantTitle: variant?.title ?? null,
      quantity,
      total: toMajor(total, currency),
    });
  }
  return views;
}

function wayView(way: Way, currency: string, sign: 1 | -1): CreditNote['payments'][number] {
  const major = (amount: number): number => toMajor(minor(0 + sign * amount), currency);
  const { paymentTypeId, title, kind } = way;
  return { paymentTypeId, title, kind, amount: major(way.amount), rounding: major(way.rounding) };
}

export async function creditNoteView(db: Reader, note: CreditNoteRow): Promise<CreditNote> {
  const { id: creditNoteId, billId, currency } = note;
  const payments = await db.findAll('payments', { billId, creditNoteId }, 'id');
  return {
    creditNoteId,
    creditNoteNo: creditNoteNo(note),
    invoiceNo: invoiceNo(await db.get('invoices', billId)),
    date: note.issuedAt,
    issuedBy: (await db.find('users', note.issuedBy))?.name ?? null,
    reason: note.reason,
    currency,
    lines: await lineViews(db, note.lines, currency),
    ...totalsInMajor(note, currency),
    taxes: taxesInMajor(note.taxes, currency),
    payments: payments.map((payment) => wayView(payment, currency, -1)),
  };
}

export async function loadCreditNote(db: Reader, id: string): Promise<CreditNoteRow> {
  const note = await db.find('creditNotes', id);
  if (!note) throw new Refusal(404, `There is no credit note with the id ${id}.`);
  return note;
}

/** In the name of the store that issued its invoice. */
export async function printableCreditNote(db: Reader, id: string): Promise<PrintableCreditNote> {
  const note = await loadCreditNote(db, id);
  const { seller } = await db.get('invoices', note.billId);
  return {
    ...(await creditNoteView(db, note)),
    storeSettings: { ...storeView(await readStore(db)), ...seller },
    printSettings: await readPrintSettings(db),
  };
}

export async function refundableView(db: Reader, paper: Paper, invoiceId: string): Promise<Refundable> {
  const { invoice, lines, ways, total, creditNotes } = await leftToRefund(db, invoiceId);
  const { currency } = invoice;
  const notes: CreditNote[] = [];
  for (const note of creditNotes) notes.push(await creditNoteView(db, note));
  return {
    invoiceNo: invoiceNo(invoice),
    currency,
    total: toMajor(invoice.total, currency),
    left: toMajor(total, currency),
    lines: await lineViews(db, lines, currency),
    payments: ways.map((way) => wayView(way, currency, 1)),
    cashRounding: (await readHouseRules(db)).cashRounding,
    creditNotes: notes,
    networkPrinters: await paper.networkPrinters(db),
    notSelling: await whyNotSelling(db),
  };
}
