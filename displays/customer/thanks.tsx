import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CartView } from '#shared/live/cart-view.ts';
import { FigureRow } from './figure-row.tsx';
import { texts } from './texts.ts';
import styles from './thanks.module.css';

export function Thanks({ sale }: { sale: Extract<CartView, { stage: 'sold' }> }): ReactNode {
  const { currency, payment, tokenLabel } = sale;
  return (
    <div className={styles.thanks} role="status">
      <div className={styles.farewell}>
        <span className={styles.tick}>
          <Check size="60%" strokeWidth={3} aria-hidden />
        </span>
        <h1>{texts.thanks}</h1>
        <p className={styles.caption}>{tokenLabel ? texts.yourNumber : texts.seeYouAgain}</p>
        {tokenLabel && <p className={styles.token}>{tokenLabel}</p>}
      </div>
      <dl className={styles.figures}>
        <FigureRow label={texts.total} amount={sale.total} currency={currency} large={!payment} />
        {payment && (
          <FigureRow
            label={texts.paid}
            amount={payment.tendered}
            currency={currency}
            large={payment.change === 0}
          />
        )}
        {payment && payment.change > 0 && (
          <FigureRow label={texts.change} amount={payment.change} currency={currency} large />
        )}
      </dl>
    </div>
  );
}
