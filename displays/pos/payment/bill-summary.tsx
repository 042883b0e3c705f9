import type { ReactNode } from 'react';
import { formatMoney } from '#shared/money/money.ts';
import { itemCount } from '../cart/cart.ts';
import type { Bill } from '../cart/price-cart.ts';
import { texts } from '../texts.ts';
import { BillTotals } from './bill-totals.tsx';
import styles from './payment.module.css';

interface BillSummaryProps {
  bill: Bill;
  /** Whose bill it is. */
  heading: string;
  /** Stands beside the bill: how it is paid. */
  children?: ReactNode;
}

export function BillSummary({ bill, heading, children }: BillSummaryProps): ReactNode {
  return (
    <div className={styles.summary}>
      <div className={styles.bill}>
        <p className={styles.heading}>
          <span>{heading}</span>
          <span>{texts.items(itemCount(bill.lines))}</span>
        </p>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long bill scrolls by keyboard */}
        <ul className={styles.lines} tabIndex={0} aria-label={texts.bill.lines}>
          {bill.lines.map(({ key, quantity, title, details, amount }) => (
            <li key={key}>
              <span>{quantity}×</span>
              <span>
                <bdi>{title}</bdi>
                {details.length > 0 && <small>{details.join(', ')}</small>}
              </span>
              <span>{formatMoney(amount, bill.currency)}</span>
            </li>
          ))}
        </ul>
        <BillTotals bill={bill} />
      </div>
      {children}
    </div>
  );
}
