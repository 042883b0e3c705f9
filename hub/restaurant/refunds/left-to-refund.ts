import type { Reader } from '#core/db/reader.ts';
import type { CreditNoteRow, InvoiceRow, PaymentRow } from '#core/db/tables.ts';
import { groupBy } from '#shared/group-by.ts';
import { hasAnythingLeft, leftOf } from '#shared/money/credit.ts';
import { sum, type Minor } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';

export type CreditLine = CreditNoteRow['lines'][number];
export type Way = Pick<PaymentRow, 'paymentTypeId' | 'title' | 'kind' | 'amount' | 'rounding'>;

/** An invoice less its credit notes. */
export interface LeftToRefund {
  invoice: InvoiceRow;
  creditNotes: CreditNoteRow[];
  lines: CreditLine[];
  ways: Way[];
  total: Minor;
}

function waysOf(payments: readonly PaymentRow[]): Way[] {
  return [...groupBy(payments, ({ paymentTypeId }) => paymentTypeId ?? '').values()]
    .map((ofType) => ({
      paymentTypeId: ofType[0].paymentTypeId,
      title: ofType[0].title,
      kind: ofType[0].kind,
      amount: sum(ofType.map(({ amount }) => amount)),
      rounding: sum(ofType.map(({ rounding }) => rounding)),
    }))
    .filter(({ amount }) => amount > 0);
}

export async function leftToRefund(db: Reader, billId: string): Promise<LeftToRefund> {
  const invoice = await db.find('invoices', billId);
  if (!invoice) throw new Refusal(404, `There is no invoice with the id ${billId}.`);
  const creditNotes = await db.findAll('creditNotes', { billId }, 'id');
  const credited = groupBy(
    creditNotes.flatMap((note) => note.lines),
    ({ billLineId }) => billLineId,
  );
  const lines = (await db.findAll('billLines', { billId }, 'id'))
    .map(({ id, orderItemId, quantity, subtotal, taxTotal, total, taxes }) =>
      leftOf(
        { billLineId: id, orderItemId, quantity, subtotal, taxTotal, total, taxes },
        credited.get(id) ?? [],
      ),
    )
    .filter(hasAnythingLeft);
  const ways = waysOf(await db.findAll('payments', { billId }, 'id'));
  return { invoice, creditNotes, lines, ways, total: sum(lines.map(({ total }) => total)) };
}
