import { Printer, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { invoiceTexts as texts } from '#back-office/texts/invoices.ts';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Dialog } from '#kit/aria/dialog.tsx';
import { popUp, receiptAddress } from '#kit/paper/print-window.ts';
import { SlipView } from '#kit/paper/slip-view.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Approvals } from '#pos/approval/approvals.tsx';
import { RefundDialog } from '#pos/refunds/refund-dialog.tsx';
import type { Invoice } from '#shared/api/invoices.ts';
import { receiptApi, type Receipt } from '#shared/api/receipt.ts';
import { receiptSlip } from '#shared/paper/receipt-slip.ts';
import styles from './invoices.module.css';

interface InvoiceDialogProps {
  invoice: Invoice;
  hasNetworkPrinter: boolean;
  onPrint: () => void;
  onClose: () => void;
}

function CreditNotes({ creditNotes, currency }: Receipt): ReactNode {
  const { money, dateTime } = useStore();
  if (creditNotes.length === 0) return null;
  return (
    <ul className={styles.notes} aria-label={texts.creditNotes}>
      {creditNotes.map(({ creditNoteNo, date, total }) => (
        <li key={creditNoteNo}>
          <span>
            <strong>{texts.creditNote(creditNoteNo)}</strong>
            <span className={styles.second}>{dateTime(date)}</span>
          </span>
          <strong>{money(-total, currency)}</strong>
        </li>
      ))}
    </ul>
  );
}

export function InvoiceDialog({
  invoice,
  hasNetworkPrinter,
  onPrint,
  onClose,
}: InvoiceDialogProps): ReactNode {
  const read = useRead(receiptApi.ofInvoice, { invoiceId: invoice.invoiceId }, { topics: ['sales'] });
  const [isRefunding, setRefunding] = useState(false);
  if (isRefunding) {
    return (
      <>
        <RefundDialog invoiceId={invoice.invoiceId} onClose={() => setRefunding(false)} />
        <Approvals />
      </>
    );
  }
  const footer = (
    <>
      <Button icon={Undo2} onClick={() => setRefunding(true)}>
        {texts.refund}
      </Button>
      {hasNetworkPrinter && (
        <Button onClick={() => popUp(receiptAddress(invoice))}>{texts.printInBrowser}</Button>
      )}
      <Button tone="primary" icon={Printer} onClick={onPrint}>
        {texts.printReceipt}
      </Button>
    </>
  );
  return (
    <Dialog title={texts.viewTitle(invoice.invoiceNo)} {...{ footer, onClose }}>
      <Loaded read={read}>
        {(receipt) => (
          <>
            <CreditNotes {...receipt} />
            {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long receipt must scroll by keyboard */}
            <section className={styles.paper} aria-label={texts.receipt} tabIndex={0}>
              <SlipView slip={receiptSlip(receipt)} paperWidth={receipt.printSettings.pageFormat} />
            </section>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
