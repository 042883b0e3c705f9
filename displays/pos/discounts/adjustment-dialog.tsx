import type { ReactNode } from 'react';
import { FindSaleDialog } from '../refunds/find-sale-dialog.tsx';
import { RefundDialog } from '../refunds/refund-dialog.tsx';
import type { Adjustment } from './adjustments.tsx';
import { DiscountAndPay } from './discount-and-pay.tsx';
import { DiscountDialog } from './discount-dialog.tsx';
import { WriteOffDialog } from './write-off-dialog.tsx';

interface AdjustmentDialogProps {
  adjustment: Adjustment;
  open: (adjustment: Adjustment | null) => void;
}

export default function AdjustmentDialog({ adjustment, open }: AdjustmentDialogProps): ReactNode {
  const onClose = (): void => open(null);
  switch (adjustment.name) {
    case 'discount':
      return <DiscountDialog {...adjustment} onClose={onClose} />;
    case 'writeOff':
      return <WriteOffDialog {...adjustment} onClose={onClose} />;
    case 'discountAndPay':
      return <DiscountAndPay key={adjustment.orderId} {...adjustment} onClose={onClose} />;
    case 'findSale':
      return (
        <FindSaleDialog
          store={adjustment.settings.storeSettings}
          onFound={(invoiceId) => open({ name: 'refund', invoiceId })}
          onClose={onClose}
        />
      );
    case 'refund':
      return <RefundDialog invoiceId={adjustment.invoiceId} onClose={onClose} />;
  }
}
