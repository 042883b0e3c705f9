import type { PrintableCreditNote } from '#shared/api/refunds.ts';
import { formatFigure, formatMoney } from '#shared/money/money.ts';
import { printedTime } from './printed-time.ts';
import { heading } from './receipt-slip.ts';
import { banner, flushLeft, row, ruled, type Block, type Slip } from './slip.ts';
import { texts } from './texts.ts';

export function creditNoteSlip(note: PrintableCreditNote): Slip {
  const figure = (amount: number): string => formatFigure(amount, note.currency);
  return ruled(
    heading(note),
    [
      ...banner(texts.refund),
      ...flushLeft(texts.creditNote(note.creditNoteNo), { bold: true }),
      ...flushLeft(texts.creditFor(note.invoiceNo)),
      ...flushLeft(printedTime(note.date, note.storeSettings.timeZone)),
      ...flushLeft(note.issuedBy && texts.servedBy(note.issuedBy)),
      ...flushLeft(note.reason && texts.reason(note.reason)),
    ],
    note.lines.map(({ quantity, title, variantTitle, total }): Block => ({
      kind: 'row',
      lead: quantity > 0 ? texts.quantity(quantity) : texts.partOfDish,
      text: texts.dish(title, variantTitle),
      figure: figure(total),
    })),
    [
      row(texts.beforeTax, figure(note.subtotal)),
      ...note.taxes.map(({ title, rate, type, base, amount }) =>
        row(texts.tax(title, rate, type === 'inclusive', figure(base)), figure(amount)),
      ),
      row(texts.refunded, formatMoney(note.total, note.currency), { size: 'tall', bold: true }),
    ],
    note.payments.flatMap(({ title, amount, rounding }) => [
      ...(rounding ? [row(texts.refundRounding, figure(rounding))] : []),
      row(texts.givenBack(title), figure(amount + rounding)),
    ]),
  );
}
