import type { Reader } from '#core/db/reader.ts';
import type { CreditNoteRow, InvoiceRow, PaymentRow, ShiftEntryRow, WriteOffRow } from '#core/db/tables.ts';
import type { Takings } from '#shared/api/shift-report.ts';
import { groupBy } from '#shared/group-by.ts';
import { minor, toMajor, type Minor } from '#shared/money/money.ts';
import { taxKey } from '../reports/tally-day.ts';

// Takings are added up and stored in minor units. Only `takingsInMajor` leaves them.

export interface Records {
  payments: PaymentRow[];
  invoices: InvoiceRow[];
  creditNotes: CreditNoteRow[];
  writeOffs: WriteOffRow[];
}

export async function recordsOf(db: Reader, shiftId: string, late: boolean): Promise<Records> {
  const entries = await db.findAll('shiftEntries', { shiftId, late }, 'id');
  const idsOf = (wanted: ShiftEntryRow['kind']): string[] =>
    entries.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  return {
    payments: await db.findEach('payments', idsOf('payments')),
    invoices: await db.findEach('invoices', idsOf('invoices')),
    creditNotes: await db.findEach('creditNotes', idsOf('creditNotes')),
    writeOffs: await db.findEach('writeOffs', idsOf('writeOffs')),
  };
}

export function total<Field extends string>(rows: readonly Record<Field, number>[], field: Field): Minor {
  return minor(rows.reduce((all, row) => all + row[field], 0));
}

/** Those who have left too. */
export async function staffNames(db: Reader): Promise<(userId: string) => string> {
  const staff = await db.selectFrom('users').select(['id', 'name']).execute();
  return (userId) => staff.find(({ id }) => id === userId)?.name ?? 'Unknown';
}

const isRefund = ({ creditNoteId }: PaymentRow): boolean => creditNoteId !== null;

function byPaymentType({ payments }: Records): Takings['byPaymentType'] {
  return [...groupBy(payments, ({ kind, title }) => `${kind} ${title}`).values()]
    .map((ofType) => ({
      title: ofType[0].title,
      payments: ofType.filter((payment) => !isRefund(payment) && payment.amount >= 0).length,
      total: total(ofType, 'amount'),
      tips: total(ofType, 'tip'),
    }))
    .sort((a, b) => b.total - a.total || (a.title ?? '').localeCompare(b.title ?? ''));
}

function byTax({ invoices, creditNotes }: Records): Takings['byTax'] {
  const givenBack = creditNotes
    .flatMap(({ taxes }) => taxes)
    .map((tax) => ({ ...tax, base: minor(0 - tax.base), amount: minor(0 - tax.amount) }));
  return [...groupBy([...invoices.flatMap(({ taxes }) => taxes), ...givenBack], taxKey).values()]
    .map((charged) => {
      const { title, rate, type } = charged[0];
      return { title, rate, type, base: total(charged, 'base'), amount: total(charged, 'amount') };
    })
    .sort((a, b) => b.amount - a.amount || a.title.localeCompare(b.title));
}

function byStaff(
  { payments, invoices, creditNotes }: Records,
  nameOf: (id: string) => string,
): Takings['byStaff'] {
  const issuers = [...invoices, ...creditNotes].map(({ issuedBy }) => issuedBy);
  return [...new Set([...issuers, ...payments.map(({ takenBy }) => takenBy)])]
    .map((userId) => {
      const sold = invoices.filter(({ issuedBy }) => issuedBy === userId);
      const refunded = creditNotes.filter(({ issuedBy }) => issuedBy === userId);
      const taken = payments.filter(({ takenBy }) => takenBy === userId);
      return {
        name: nameOf(userId),
        invoices: sold.length,
        total: total(sold, 'total') - total(refunded, 'total'),
        tips: total(taken, 'tip'),
      };
    })
    .sort((a, b) => b.total - a.total || a.name.localeCompare(b.name));
}

function takingsIn(currency: string, all: Records, nameOf: (id: string) => string): Takings {
  const only = <Row extends { currency: string }>(rows: Row[]): Row[] =>
    rows.filter((row) => row.currency === currency);
  const records = {
    payments: only(all.payments),
    invoices: only(all.invoices),
    creditNotes: only(all.creditNotes),
    writeOffs: only(all.writeOffs),
  };
  const { payments, invoices, creditNotes, writeOffs } = records;
  const net = (field: 'subtotal' | 'taxTotal' | 'total'): number =>
    total(invoices, field) - total(creditNotes, field);
  const inCash = payments.filter(({ kind }) => kind === 'cash');
  const cashRefunds = 0 - total(inCash.filter(isRefund), 'amount');
  return {
    currency,
    invoices: invoices.length,
    creditNotes: creditNotes.length,
    writeOffs: writeOffs.length,
    totals: {
      invoiced: total(invoices, 'total'),
      refunded: total(creditNotes, 'total'),
      subtotal: net('subtotal'),
      taxTotal: net('taxTotal'),
      total: net('total'),
      discounts: total(invoices, 'discount'),
      service: total(invoices, 'service'),
      writtenOff: total(writeOffs, 'amount'),
      paid: total(payments, 'amount'),
      tips: total(payments, 'tip'),
      rounding: total(payments, 'rounding'),
    },
    cash: {
      payments: total(inCash, 'amount') + cashRefunds,
      tips: total(inCash, 'tip'),
      rounding: total(inCash, 'rounding'),
      refunds: cashRefunds,
    },
    byPaymentType: byPaymentType(records),
    byTax: byTax(records),
    byStaff: byStaff(records, nameOf),
  };
}

export function currenciesOf({ payments, invoices, creditNotes, writeOffs }: Records): string[] {
  return [...payments, ...invoices, ...creditNotes, ...writeOffs].map(({ currency }) => currency);
}

/** One for each currency, the shift's own first. */
export function takingsOf(records: Records, own: string, nameOf: (id: string) => string): Takings[] {
  const currencies = new Set([own, ...currenciesOf(records).sort()]);
  return [...currencies].map((currency) => takingsIn(currency, records, nameOf));
}

/** What the sales in the shift's own currency have added to its drawer. */
export function cashTaken([own]: readonly Takings[]): number {
  return own ? own.cash.payments + own.cash.tips + own.cash.rounding - own.cash.refunds : 0;
}

export function takingsInMajor(takings: Takings): Takings {
  const major = (amount: number): number => toMajor(minor(amount), takings.currency);
  const each = <Amounts extends Record<string, number>>(amounts: Amounts): Amounts => ({
    ...amounts,
    ...Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, major(amount)])),
  });
  const withTips = <Row extends { total: number; tips: number }>(row: Row): Row => ({
    ...row,
    total: major(row.total),
    tips: major(row.tips),
  });
  return {
    ...takings,
    totals: each(takings.totals),
    cash: each(takings.cash),
    byPaymentType: takings.byPaymentType.map(withTips),
    byTax: takings.byTax.map((tax) => ({ ...tax, base: major(tax.base), amount: major(tax.amount) })),
    byStaff: takings.byStaff.map(withTips),
  };
}
