import { Printer } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import type { ordersApi } from '#shared/api/orders.ts';
import { formatMoney } from '#shared/money/money.ts';
import type { Settings } from '../live.ts';
import { noteSale } from '../lock/activity.ts';
import { printReceipt } from '../paper.ts';
import { ChangeDue } from '../payment/payment-fields.tsx';
import { texts } from '../texts.ts';

export type Paid = ReplyOf<typeof ordersApi.pay> & { currency: string };

interface PaidDialogProps {
  paid: Paid;
  settings: Settings;
  onClose: () => void;
}

export function PaidDialog({ paid, settings, onClose }: PaidDialogProps): ReactNode {
  useEffect(noteSale, []);
  return (
    <Dialog
      title={texts.settle.paidTitle}
      width="narrow"
      onClose={onClose}
      footer={
        <>
          {settings.printSettings.receiptMode !== 'never' && (
            <Button icon={Printer} onClick={() => printReceipt(paid, settings)}>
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
        {texts.settle.invoice(paid.invoiceNo)} · {formatMoney(paid.total, paid.currency)}
      </p>
      {paid.change > 0 && <ChangeDue change={paid.change} currency={paid.currency} />}
    </Dialog>
  );
}
