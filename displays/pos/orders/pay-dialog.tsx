import { useEffect, useMemo, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import type { OrderGroup } from '#shared/api/order.ts';
import { IDLE_CART } from '#shared/live/cart-view.ts';
import { formatMoney } from '#shared/money/money.ts';
import { nameOfShare } from '../bills/share-name.ts';
import { StaleNotice, useSeenBill } from '../bills/stale-bill.tsx';
import { showCustomer } from '../customer-display.ts';
import type { Settings } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { printOnceSold } from '../paper.ts';
import { BillSummary } from '../payment/bill-summary.tsx';
import { billOfParts, leftToPay, sharesAmong } from '../payment/left-to-pay.ts';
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
  /** One of its shares, in place of all that is left. */
  shareId?: string;
  settings: Settings;
  /** Told as a payment leaves, and again if it is refused. */
  onPaying: (paying: boolean) => void;
  onPaid: (paid: Paid) => void;
  onClose: () => void;
}

export function PayDialog({
  settlement,
  group,
  shareId,
  settings,
  onPaying,
  onPaid,
  onClose,
}: PayDialogProps): ReactNode {
  const { orders, orderIds } = group;
  const storeCurrency = settings.storeSettings.currency;
  const { bill, share } = useMemo(() => {
    const left = leftToPay(orders, storeCurrency);
    const shares = sharesAmong(orders).filter(({ id }) => id === shareId);
    if (!shares[0]) return { bill: left };
    return { bill: billOfParts(orders, { shares, loose: [] }, left.currency), share: nameOfShare(shares[0]) };
  }, [orders, shareId, storeCurrency]);
  const { currency, subtotal, taxTotal, total } = bill;
  const tender = useTender(total, currency, settings);
  const { amount, tendered, change, tip, rounding, total: taking } = tender;
  const { seen, isStale, confirm } = useSeenBill(orders);
  const isPart = shareId !== undefined || amount < total;
  const { stage, problem, send } = usePayment(settlement, currency);
  const busy = stage !== 'open';

  useEffect(() => {
    if (!busy) showCustomer({ stage: 'paying', ...bill, share, tendered, change, tip, rounding, taking });
  }, [busy, bill, share, tendered, change, tip, rounding, taking]);
  useEffect(() => () => showCustomer(IDLE_CART), []);

  const undelivered = settlement === 'payAndComplete' && !isPart && !isDelivered(group);
  const needsHub = useOutOfReach() && !busy;
  const blocked = busy || needsHub || undelivered || isStale || !tender.isReady;

  const pay = async (): Promise<void> => {
    const sent = { orderIds, subTotal: subtotal, taxTotal, total, paymentTypeId: tender.type?.id, tendered };
    onPaying(true);
    const outcome = send({
      bill: { ...sent, ...fromThisTill(), tip, seen },
      part: isPart ? { shareId, amount } : undefined,
    });
    const invoiced = outcome.then((paid) => (paid?.invoiceId ? { invoiceId: paid.invoiceId } : null));
    if (amount === total) printOnceSold(invoiced, settings);
    const paid = await outcome;
    if (!paid) return onPaying(false);
    showCustomer({
      stage: 'sold',
      saleId: paid.invoiceId ?? seen,
      currency,
      total: paid.total,
      payment: { tendered: tendered ?? taking, change: paid.change },
      tokenLabel: group.tableId || group.tabId ? null : (orders[0]?.tokenLabel ?? null),
    });
    onPaid(paid);
  };

  return (
    <Dialog
      title={texts.settle.titles[settlement]}
      width="wide"
      onClose={stage === 'sending' ? undefined : onClose}
      onSubmit={() => !blocked && void pay()}
      footer={
        <Button type="submit" tone="primary" size="large" disabled={blocked} autoFocus>
          {texts.settle.confirm[isPart ? 'pay' : settlement](formatMoney(taking, currency))}
        </Button>
      }
    >
      {isStale && !busy ? <StaleNotice onConfirm={confirm} /> : problem && <Problem>{problem}</Problem>}
      {stage === 'unanswered' && <Problem>{texts.settle.unanswered}</Problem>}
      {needsHub && <Problem>{texts.settle.needsHub}</Problem>}
      {undelivered && <UndeliveredNotice orderIds={orderIds} />}
      <BillSummary bill={bill} heading={[nameOf(group), share ?? []].flat().join(' · ')}>
        <PaymentFields tender={tender} disabled={busy} inParts={settings.houseRules.splitBills} />
      </BillSummary>
    </Dialog>
  );
}
