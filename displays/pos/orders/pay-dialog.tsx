import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { v7 as uuid } from 'uuid';
import { call } from '#kit/api/call.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import type { OrderGroup } from '#shared/api/order.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { IDLE_CART } from '#shared/live/cart-view.ts';
import { formatMoney } from '#shared/money/money.ts';
import { showCustomer } from '../customer-display.ts';
import type { Settings } from '../live.ts';
import { printOnceSold } from '../paper.ts';
import { BillSummary } from '../payment/bill-summary.tsx';
import { leftToPay } from '../payment/left-to-pay.ts';
import { PaymentFields } from '../payment/payment-fields.tsx';
import { useTender } from '../payment/use-tender.ts';
import { texts } from '../texts.ts';
import { isDelivered, nameOf } from './group.ts';
import type { Paid } from './paid-dialog.tsx';
import { UndeliveredNotice } from './undelivered-notice.tsx';
import { useRequest } from './use-request.ts';

/** `pay` leaves the orders open, for food that is still to come. */
export type Settlement = 'pay' | 'payAndComplete';

interface PayDialogProps {
  settlement: Settlement;
  group: OrderGroup;
  settings: Settings;
  onPaid: (paid: Paid) => void;
  onClose: () => void;
}

export function PayDialog({ settlement, group, settings, onPaid, onClose }: PayDialogProps): ReactNode {
  const { orders, orderIds } = group;
  const storeCurrency = settings.storeSettings.currency;
  const bill = useMemo(() => leftToPay(orders, storeCurrency), [orders, storeCurrency]);
  const { currency, subtotal, taxTotal, total } = bill;
  const tender = useTender(total, currency, settings.paymentTypes);
  const { tendered, change } = tender;
  const { busy, problem, run } = useRequest();
  const lastTry = useRef({ body: '', idempotencyKey: '' });

  useEffect(() => {
    if (!busy) showCustomer({ stage: 'paying', ...bill, tendered, change });
  }, [busy, bill, tendered, change]);
  useEffect(() => () => showCustomer(IDLE_CART), []);

  const undelivered = settlement === 'payAndComplete' && !isDelivered(group);
  const blocked = busy || undelivered || tender.problem !== null;

  const pay = async (): Promise<void> => {
    const sent = { orderIds, subTotal: subtotal, taxTotal, total, paymentTypeId: tender.type?.id, tendered };
    // The same payment tried again keeps its key, so a lost reply is answered rather than refused.
    const body = JSON.stringify(sent);
    if (body !== lastTry.current.body) lastTry.current = { body, idempotencyKey: uuid() };
    const outcome = run(
      call(ordersApi[settlement], sent, { idempotencyKey: lastTry.current.idempotencyKey }),
    );
    printOnceSold(outcome, settings);
    const paid = await outcome;
    if (!paid) return;
    showCustomer({
      stage: 'sold',
      saleId: paid.invoiceId,
      currency,
      total: paid.total,
      payment: { tendered: tendered ?? paid.total, change: paid.change },
      tokenLabel: group.tableId ? null : (orders[0]?.tokenLabel ?? null),
    });
    onPaid({ ...paid, currency });
  };

  return (
    <Dialog
      title={texts.settle.titles[settlement]}
      width="wide"
      onClose={busy ? undefined : onClose}
      onSubmit={() => !blocked && void pay()}
      footer={
        <Button type="submit" tone="primary" size="large" disabled={blocked} autoFocus>
          {texts.settle.confirm[settlement](formatMoney(total, currency))}
        </Button>
      }
    >
      {problem && <Problem>{problem}</Problem>}
      {undelivered && <UndeliveredNotice orderIds={orderIds} />}
      <BillSummary bill={bill} heading={nameOf(group)}>
        <PaymentFields tender={tender} disabled={busy} />
      </BillSummary>
    </Dialog>
  );
}
