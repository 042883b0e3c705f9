import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { popUp } from '#kit/paper/print-window.ts';
import { Button } from '#kit/ui/button.tsx';
import { printingApi } from '#shared/api/printing.ts';
import type { CreditNote, Refundable } from '#shared/api/refunds.ts';
import { formatMoney } from '#shared/money/money.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { texts } from './texts.ts';
import styles from '../discounts/adjust.module.css';

export function printCreditNote({ creditNoteId }: CreditNote, { networkPrinters }: Refundable): void {
  if (!networkPrinters.receipt)
    return void popUp(`/print-receipt?creditNote=${encodeURIComponent(creditNoteId)}`);
  call(printingApi.creditNote, { creditNoteId, ...fromThisTill() }).catch((error: unknown) =>
    toast.error(messageOf(error)),
  );
}

export function CreditNotes({ invoice }: { invoice: Refundable }): ReactNode {
  if (invoice.creditNotes.length === 0) return null;
  return (
    <ul className={styles.list} aria-label={texts.creditNotes}>
      {invoice.creditNotes.map((note) => (
        <li key={note.creditNoteId} className={styles.row}>
          <span>
            {texts.creditNote(note.creditNoteNo)}
            <small dir="auto">{note.reason}</small>
          </span>
          <span className={styles.counter}>
            <strong>{formatMoney(-note.total, note.currency)}</strong>
            <Button
              icon={Printer}
              aria-label={texts.printOne(note.creditNoteNo)}
              onClick={() => printCreditNote(note, invoice)}
            />
          </span>
        </li>
      ))}
    </ul>
  );
}

/** What the cashier hands over, by each way that the invoice was paid. */
export function GivenBack({ payments, currency }: Pick<CreditNote, 'payments' | 'currency'>): ReactNode {
  if (payments.length === 0) return null;
  return (
    <div className={styles.outcome} role="status">
      {payments.map(({ paymentTypeId, title, kind, amount, rounding }) => (
        <p key={paymentTypeId} className={styles.row}>
          <span>
            <bdi>{texts.giveBack(title)}</bdi>
            {rounding !== 0 && <small>{texts.rounded(formatMoney(amount, currency))}</small>}
            {kind !== 'cash' && kind !== 'unspecified' && <small>{texts.onTerminal}</small>}
          </span>{' '}
          <strong>{formatMoney(amount + rounding, currency)}</strong>
        </p>
      ))}
    </div>
  );
}
