import { CircleCheck, Clock, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { formatMoney } from '#shared/money/money.ts';
import type { Settings } from '../live.ts';
import { useHoldLock } from '../lock/activity.ts';
import { useOutbox, waitingOrder } from '../outbox/till-outbox.ts';
import { printReceipt, printToken } from '../paper.ts';
import { texts } from '../texts.ts';
import { showWaiting } from '../waiting/open-waiting.ts';
import { ServedButton } from '../waiting/served-button.tsx';
import { standingOf } from '../waiting/standing.ts';
import { checkout } from './checkout.ts';
import type { Sold } from './ring-up.ts';
import styles from './outcome.module.css';

/** A dialog that blocks nothing: the next guest's first item clears it. It turns green once the hub has the order. */
export function SentCard({ sold, settings }: { sold: Sold; settings: Settings }): ReactNode {
  const waiting = useOutbox((view) => waitingOrder(sold.orderId, view));
  const known = useOutbox((view) => view.waiting !== null || !view.stores);
  useHoldLock(Boolean(sold.payment?.change));
  if (!known) return null;

  const { sentTitle, waitingTitle, token, orderId } = texts.checkout;
  const [title, Icon] = waiting ? [waitingTitle, Clock] : [sentTitle, CircleCheck];
  return (
    <div
      className={classes(styles.sent, waiting && styles.waiting)}
      role="dialog"
      aria-modal={false}
      aria-label={title}
    >
      <div className={styles.heading}>
        <h2>
          <Icon size={22} aria-hidden />
          {title}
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
      {waiting ? (
        <>
          <p className={styles.standing}>{standingOf(waiting)}</p>
          <div className={styles.actions}>
            <Button onClick={() => showWaiting({ name: 'slip', entry: waiting })}>
              {texts.waiting.slip}
            </Button>
            <ServedButton entry={waiting} />
          </div>
        </>
      ) : (
        <>
          <div className={styles.actions}>
            <Button onClick={() => printToken(sold.orderId, settings)}>{texts.paper.token}</Button>
            {(!sold.payment || settings.printSettings.receiptMode !== 'never') && (
              <Button onClick={() => printReceipt(sold, settings)}>
                {sold.payment ? texts.paper.receipt : texts.paper.bill}
              </Button>
            )}
          </div>
          <p className={styles.orderId}>
            {orderId} {sold.orderId}
          </p>
        </>
      )}
    </div>
  );
}
