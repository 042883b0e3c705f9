import { Printer } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { Loading } from '#kit/ui/placard.tsx';
import { refundsApi, type CreditNote, type Refundable } from '#shared/api/refunds.ts';
import { CreditNotes, GivenBack, printCreditNote } from './credit-notes.tsx';
import { RefundForm } from './refund-form.tsx';
import { texts } from './texts.ts';

/** The till's, and the back office's too. */
export function RefundDialog({ invoiceId, onClose }: { invoiceId: string; onClose: () => void }): ReactNode {
  const [invoice, setInvoice] = useState<Refundable | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [note, setNote] = useState<CreditNote | null>(null);
  useEffect(() => {
    call(refundsApi.refundable, { invoiceId }).then(setInvoice, (error: unknown) =>
      setProblem(messageOf(error)),
    );
  }, [invoiceId]);

  if (!invoice) {
    return (
      <Dialog title={texts.open} onClose={onClose}>
        {problem ? <Problem>{problem}</Problem> : <Loading />}
      </Dialog>
    );
  }
  if (note) {
    const footer = (
      <>
        <Button icon={Printer} onClick={() => printCreditNote(note, invoice)}>
          {texts.print}
        </Button>
        <Button tone="primary" onClick={onClose} autoFocus>
          {texts.done}
        </Button>
      </>
    );
    return (
      <Dialog title={texts.creditNote(note.creditNoteNo)} {...{ footer, onClose }}>
        <GivenBack {...note} />
      </Dialog>
    );
  }
  if (invoice.left > 0 && !invoice.notSelling)
    return <RefundForm {...{ invoiceId, invoice, onClose }} onRefunded={setNote} />;
  return (
    <Dialog title={texts.title(invoice.invoiceNo)} onClose={onClose}>
      <p>{invoice.notSelling && invoice.left > 0 ? texts.viewOnly[invoice.notSelling] : texts.nothingLeft}</p>
      <CreditNotes invoice={invoice} />
    </Dialog>
  );
}
