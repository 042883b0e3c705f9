import { CircleCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { formatMoney } from '#shared/money/money.ts';
import type { Settings } from '../live.ts';
import { printReceipt, printToken } from '../paper.ts';
import { texts } from '../texts.ts';
import { checkout } from './checkout.ts';
import type { Sold } from './send-sale.ts';
import styles from './outcome.module.css';

/** A dialog that blocks nothing: the next guest's first item clears it. */
export function SentCard({ sold, settings }: { sold: Sold; settings: Settings }): ReactNode {
  const { sentTitle, token, orderId } = texts.checkout;
  return (
    <div className={styles.sent} role="dialog" aria-modal={false} aria-label={sentTitle}>
      <div className={styles.heading}>
        <h2>
          <CircleCheck size={22} aria-hidden />
          {sentTitle}
        </h2>
        <Button
          tone="quiet"
          icon={X}
          aria-label={texts.close}
          onClick={() => checkout.send({ type: 'dismiss' })}
        />
      </div>
      <div className={styles.figures}>
        <p>
          {token} <strong>{sold.tokenLabel}</strong>
        </p>
        {sold.payment && sold.payment.change > 0 && (
          <p>
            {texts.payment.change} <strong>{formatMoney(sold.payment.change, sold.currency)}</strong>
          </p>
        )}
      </div>
      <div className={styles.actions}>
        <Button onClick={() => printToken(sold.orderId, settings)}>{texts.paper.token}</Button>
        {(!sold.payment || settings.printSettings.receiptMode !== 'never') && (
          <Button onClick={() => printReceipt(sold, settings)}>
            {sold.invoiceId ? texts.paper.receipt : texts.paper.bill}
          </Button>
        )}
      </div>
      <p className={styles.orderId}>
        {orderId} {sold.orderId}
      </p>
    </div>
  );
}
