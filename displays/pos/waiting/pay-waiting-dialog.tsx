import { useState, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { formatMoney, toMajor } from '#shared/money/money.ts';
import { amountOf, totalsInMajor } from '#shared/money/pricing.ts';
import type { Bill } from '../cart/price-cart.ts';
import { cashOf } from '../checkout/ring-up.ts';
import { currentSeller } from '../checkout/seller.ts';
import type { Settings } from '../live.ts';
import { saleTime } from '../offline/last-contact.ts';
import { billOf, type Payment, type Sale, type Waiting } from '../outbox/entry.ts';
import { deliverWaiting, shelf } from '../outbox/till-outbox.ts';
import { BillSummary } from '../payment/bill-summary.tsx';
import { ChangeDue, PaymentFields } from '../payment/payment-fields.tsx';
import { paymentOf, useTender } from '../payment/use-tender.ts';
import { texts } from '../texts.ts';
import { guestOf } from './slips.ts';

interface PayWaitingDialogProps {
  entry: Waiting;
  settings: Settings;
  onClose: () => void;
}

function shownBill(sale: Sale): Bill {
  const { currency } = sale;
  const bill = billOf(sale);
  const lines = bill.lines.map(({ line }, place) => ({
    key: String(place),
    title: line.title,
    details: [line.variant ?? [], line.addons].flat().map(({ title }) => title),
    image: null,
    quantity: line.quantity,
    amount: toMajor(amountOf(line), currency),
  }));
  return {
    currency,
    lines,
    ...totalsInMajor(bill, currency),
    service: toMajor(bill.service, currency) || undefined,
  };
}

/** If the hub takes the order in meanwhile, it goes back in the outbox with its payment, and gains only that. */
export function PayWaitingDialog({ entry, settings, onClose }: PayWaitingDialogProps): ReactNode {
  const bill = shownBill(entry.sale);
  const { total, currency } = bill;
  const tender = useTender(total, currency, settings);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const [paid, setPaid] = useState<Payment | null>(null);
  const blocked = busy || !tender.isReady;

  const pay = async (): Promise<void> => {
    const taken = { takenAt: saleTime().soldAt, takenBy: currentSeller()?.id };
    const payment = { ...paymentOf(tender), ...taken };
    setBusy(true);
    const kept = await shelf.put({ ...entry, sale: { ...entry.sale, payment } }).catch(() => null);
    setBusy(false);
    if (kept?.sale.payment?.takenAt === payment.takenAt) setPaid(payment);
    else setProblem(kept ? texts.waiting.paidAlready : texts.storage.paymentNotKept);
    deliverWaiting();
  };

  if (paid) {
    const done = (
      <Button tone="primary" autoFocus onClick={onClose}>
        {texts.settle.done}
      </Button>
    );
    const { change } = cashOf(paid, currency);
    return (
      <Dialog key="paid" title={texts.settle.paidTitle} width="narrow" onClose={onClose} footer={done}>
        <p>
          {texts.token(entry.tokenLabel)} · {formatMoney(total, currency)}
        </p>
        {change > 0 && <ChangeDue change={change} currency={currency} />}
      </Dialog>
    );
  }
  return (
    <Dialog
      title={texts.settle.titles.pay}
      width="wide"
      onClose={busy ? undefined : onClose}
      onSubmit={() => !blocked && void pay()}
      footer={
        <Button type="submit" tone="primary" size="large" disabled={blocked} autoFocus>
          {texts.settle.confirm.pay(formatMoney(tender.total, currency))}
        </Button>
      }
    >
      {problem && <Problem>{problem}</Problem>}
      <BillSummary bill={bill} heading={`${texts.token(entry.tokenLabel)} · ${guestOf(entry)}`}>
        <PaymentFields tender={tender} disabled={busy} />
      </BillSummary>
    </Dialog>
  );
}
