import { Printer, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import type { Share } from '#shared/api/order.ts';
import { formatMoney } from '#shared/money/money.ts';
import type { Bill } from '../cart/price-cart.ts';
import { BillSummary } from '../payment/bill-summary.tsx';
import { nameOfShare } from './share-name.ts';
import { billTexts } from './texts.ts';
import styles from './bills.module.css';

export type SharePayment = Share['payments'][number];

export function describePayment({ title, amount, tip }: SharePayment, currency: string): string {
  const extra = tip > 0 ? [billTexts.withTip(formatMoney(tip, currency))] : [];
  return [title ?? billTexts.payment, formatMoney(amount, currency), ...extra].join(' ');
}

export function PaidShare({ share, currency }: { share: Share; currency: string }): ReactNode {
  return (
    <li className={styles.paid}>
      <strong>{nameOfShare(share)}</strong>
      <span>{share.payments.map((payment) => describePayment(payment, currency)).join(', ')}</span>
      <Badge tone="good">{billTexts.paid(share.invoiceNo ?? '')}</Badge>
    </li>
  );
}

interface ShareCardProps {
  share: Share;
  bill: Bill;
  onPrint: () => void;
  onPay: () => void;
  onGiveBack: (payment: SharePayment) => void;
}

export function ShareCard({ share, bill, onPrint, onPay, onGiveBack }: ShareCardProps): ReactNode {
  const name = nameOfShare(share);
  const due = formatMoney(bill.total, bill.currency);
  return (
    <li className={styles.share} aria-label={name}>
      <BillSummary bill={bill} heading={name} />
      {share.payments.map((payment) => {
        const described = describePayment(payment, bill.currency);
        return (
          <p key={payment.id} className={styles.payment}>
            <bdi>{described}</bdi>
            <Button
              tone="quiet"
              icon={Undo2}
              title={billTexts.giveBack}
              aria-label={billTexts.giveBackOne(described)}
              onClick={() => onGiveBack(payment)}
            />
          </p>
        );
      })}
      <div className={styles.actions}>
        <Button icon={Printer} aria-label={billTexts.printOne(name)} onClick={onPrint} />
        <Button tone="primary" aria-label={billTexts.payOne(name, due)} onClick={onPay}>
          {billTexts.pay(due)}
        </Button>
      </div>
    </li>
  );
}
