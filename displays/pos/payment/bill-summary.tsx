import type { ReactNode } from 'react';
import { formatMoney } from '#shared/money/money.ts';
import { itemCount } from '../cart/cart.ts';
import type { Bill, BillLine } from '../cart/price-cart.ts';
import { texts } from '../texts.ts';
import { BillTotals } from './bill-totals.tsx';
import { paymentTexts } from './texts.ts';
import styles from './payment.module.css';

interface BillSummaryProps {
  bill: Bill;
  /** Whose bill it is. */
  heading: string;
  /** Stands beside the bill: how it is paid. */
  children?: ReactNode;
}

export function quantityOf({ shared, quantity }: BillLine): string {
  return shared ? paymentTexts.shared : `${quantity}×`;
}

export function BillSummary({ bill, heading, children }: BillSummaryProps): ReactNode {
  return (
    <div className={styles.summary}>
      <div className={styles.bill}>
        <p className={styles.heading}>
          <span>{heading}</span>
          {!bill.lines.some(({ shared }) => shared) && <span>{texts.items(itemCount(bill.lines))}</span>}
        </p>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long bill scrolls by keyboard */}
        <ul className={styles.lines} tabIndex={0} aria-label={texts.bill.lines}>
          {bill.lines.map((line) => (
            <li key={line.key}>
              <span>{quantityOf(line)}</span>
              <span>
                <bdi>{line.title}</bdi>
                {line.details.length > 0 && <small>{line.details.join(', ')}</small>}
              </span>
              <span>{formatMoney(line.amount, bill.currency)}</span>
            </li>
          ))}
        </ul>
        <BillTotals bill={bill} />
      </div>
      {children}
    </div>
  );
}
