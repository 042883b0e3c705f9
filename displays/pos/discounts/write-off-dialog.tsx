import type { ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { discountsApi } from '#shared/api/discounts.ts';
import type { Order } from '#shared/api/order.ts';
import { formatMoney } from '#shared/money/money.ts';
import { ReasonField } from '../approval/reason-field.tsx';
import { useApproved, useReason } from '../approval/use-approved.ts';
import { report } from '../orders/report.ts';
import { leftToPay } from '../payment/left-to-pay.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { texts as all } from './texts.ts';

const texts = all.writeOff;

interface WriteOffDialogProps {
  what: string;
  orders: readonly Order[];
  onClose: () => void;
}

export function WriteOffDialog({ what, orders, onClose }: WriteOffDialogProps): ReactNode {
  const reason = useReason();
  const { busy, problem, send } = useApproved();
  const { total, currency } = leftToPay(orders, orders[0]?.currency ?? '');
  const owed = formatMoney(total, currency);

  const writeOff = async (): Promise<void> => {
    if (!reason.check() || busy) return;
    const orderIds = orders.map(({ id }) => id);
    const done = await send(discountsApi.writeOff, {
      orderIds,
      reason: reason.text,
      total,
      ...fromThisTill(),
    });
    if (!done) return;
    report(done.message);
    onClose();
  };

  return (
    <Dialog
      title={texts.title(what)}
      role="alertdialog"
      onClose={busy ? undefined : onClose}
      onSubmit={() => void writeOff()}
      footer={
        <>
          <Button disabled={busy} onClick={onClose}>
            {texts.keep}
          </Button>
          <Button type="submit" tone="danger" aria-disabled={busy}>
            {texts.confirm(owed)}
          </Button>
        </>
      }
    >
      {problem && <Problem>{problem}</Problem>}
      <p>{texts.text(owed)}</p>
      <ReasonField reason={reason} common={texts.reasons} />
    </Dialog>
  );
}
