import { useEffect, useMemo, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import type { OrderGroup } from '#shared/api/order.ts';
import { IDLE_CART } from '#shared/live/cart-view.ts';
import { formatMoney } from '#shared/money/money.ts';
import { showCustomer } from '../customer-display.ts';
import type { Settings } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { printOnceSold } from '../paper.ts';
import { BillSummary } from '../payment/bill-summary.tsx';
import { leftToPay } from '../payment/left-to-pay.ts';
import { PaymentFields } from '../payment/payment-fields.tsx';
import { useTender } from '../payment/use-tender.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { texts } from '../texts.ts';
import { isDelivered, nameOf } from './group.ts';
import type { Paid } from './paid-dialog.tsx';
import { UndeliveredNotice } from './undelivered-notice.tsx';
import { usePayment, type Settlement } from './use-payment.ts';

interface PayDialogProps {
  settlement: Settlement;
  group: OrderGroup;
  settings: Settings;
  /** Told as a payment leaves, and again if it is refused. */
  onPaying: (paying: boolean) => void;
  onPaid: (paid: Paid) => void;
  onClose: () => void;
}

export function PayDialog({
  settlement,
  group,
  settings,
  onPaying,
  onPaid,
  onClose,
}: PayDialogProps): ReactNode {
  const { orders, orderIds } = group;
  const storeCurrency = settings.storeSettings.currency;
  const bill = useMemo(() => leftToPay(orders, storeCurrency), [orders, storeCurrency]);
  const { currency, subtotal, taxTotal, total } = bill;
  const tender = useTender(total, currency, settings.paymentTypes);
  const { tendered, change } = tender;
  const { stage, problem, send } = usePayment(settlement, currency);
  const busy = stage !== 'open';

  useEffect(() => {
    if (!busy) showCustomer({ stage: 'paying', ...bill, tendered, change });
  }, [busy, bill, tendered, change]);
  useEffect(() => () => showCustomer(IDLE_CART), []);

  const undelivered = settlement === 'payAndComplete' && !isDelivered(group);
  const needsHub = useOutOfReach() && !busy;
  const blocked = busy || needsHub || undelivered || tender.problem !== null;

  const pay = async (): Promise<void> => {
    const sent = { orderIds, subTotal: subtotal, taxTotal, total, paymentTypeId: tender.type?.id, tendered };
    onPaying(true);
    const outcome = send({ ...sent, ...fromThisTill() });
    printOnceSold(outcome, settings);
    const paid = await outcome;
    if (!paid) return onPaying(false);
    showCustomer({
      stage: 'sold',
      saleId: paid.invoiceId,
      currency,
      total: paid.total,
      payment: { tendered: tendered ?? paid.total, change: paid.change },
      tokenLabel: group.tableId || group.tabId ? null : (orders[0]?.tokenLabel ?? null),
    });
    onPaid({ ...paid, currency });
  };

  return (
    <Dialog
      title={texts.settle.titles[settlement]}
      width="wide"
      onClose={stage === 'sending' ? undefined : onClose}
      onSubmit={() => !blocked && void pay()}
      footer={
        <Button type="submit" tone="primary" size="large" disabled={blocked} autoFocus>
          {texts.settle.confirm[settlement](formatMoney(total, currency))}
        </Button>
      }
    >
      {problem && <Problem>{problem}</Problem>}
      {stage === 'unanswered' && <Problem>{texts.settle.unanswered}</Problem>}
      {needsHub && <Problem>{texts.settle.needsHub}</Problem>}
      {undelivered && <UndeliveredNotice orderIds={orderIds} />}
      <BillSummary bill={bill} heading={nameOf(group)}>
        <PaymentFields tender={tender} disabled={busy} />
      </BillSummary>
    </Dialog>
  );
}
