import { useState, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { billsApi } from '#shared/api/bills.ts';
import { LIMITS } from '#shared/api/fields.ts';
import { callApproved } from '../approval/call-approved.ts';
import { report } from '../orders/report.ts';
import { useRequest } from '../orders/use-request.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { describePayment, type SharePayment } from './share-card.tsx';
import { billTexts } from './texts.ts';

interface GiveBackDialogProps {
  payment: SharePayment;
  currency: string;
  onClose: () => void;
}

export function GiveBackDialog({ payment, currency, onClose }: GiveBackDialogProps): ReactNode {
  const { busy, problem, run } = useRequest();
  const [reason, setReason] = useState('');
  const giveBack = async (): Promise<void> => {
    const done = await run(
      callApproved(billsApi.reversePayment, { paymentId: payment.id, reason, ...fromThisTill() }),
    );
    if (!done) return;
    report(done.message);
    onClose();
  };
  return (
    <Dialog
      title={billTexts.giveBackTitle}
      width="narrow"
      onClose={busy ? undefined : onClose}
      onSubmit={() => !busy && void giveBack()}
      footer={
        <Button type="submit" tone="danger" disabled={busy}>
          {billTexts.giveBack}
        </Button>
      }
    >
      {problem && <Problem>{problem}</Problem>}
      <p>
        <strong>{describePayment(payment, currency)}.</strong> {billTexts.giveBackText}
      </p>
      <TextField
        label={billTexts.reason}
        maxLength={LIMITS.title}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </Dialog>
  );
}
