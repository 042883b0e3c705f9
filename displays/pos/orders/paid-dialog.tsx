import { Printer } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import type { billsApi } from '#shared/api/bills.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import { formatMoney } from '#shared/money/money.ts';
import type { Settings } from '../live.ts';
import { noteSale } from '../lock/activity.ts';
import { printReceipt } from '../paper.ts';
import { ChangeDue } from '../payment/payment-fields.tsx';
import { paymentTexts } from '../payment/texts.ts';
import { texts } from '../texts.ts';

export type Paid = ReplyOf<typeof billsApi.pay> & { currency: string };

interface PaidDialogProps {
  paid: Paid;
  settings: Settings;
  onClose: () => void;
}

export function PaidDialog({ paid, settings, onClose }: PaidDialogProps): ReactNode {
  useEffect(noteSale, []);
  const { invoiceId, invoiceNo, left, currency } = paid;
  return (
    <Dialog
      title={texts.settle.paidTitle}
      width="narrow"
      onClose={onClose}
      footer={
        <>
          {invoiceId && settings.printSettings.receiptMode !== 'never' && (
            <Button icon={Printer} onClick={() => printReceipt({ invoiceId }, settings)}>
              {texts.paper.receipt}
            </Button>
          )}
          <Button tone="primary" autoFocus onClick={onClose}>
            {texts.settle.done}
          </Button>
        </>
      }
    >
      <p>
        {invoiceNo && `${texts.settle.invoice(invoiceNo)} · `}
        {formatMoney(paid.total, currency)}
      </p>
      {left > 0 && (
        <p>
          {paymentTexts.left} <strong>{formatMoney(left, currency)}</strong>
        </p>
      )}
      {paid.change > 0 && <ChangeDue change={paid.change} currency={paid.currency} />}
    </Dialog>
  );
}
