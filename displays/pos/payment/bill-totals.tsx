import type { ReactNode } from 'react';
import { formatMoney } from '#shared/money/money.ts';
import type { Bill } from '../cart/price-cart.ts';
import { texts } from '../texts.ts';
import styles from './bill-totals.module.css';

export function BillTotals({ bill }: { bill: Bill }): ReactNode {
  return (
    <dl className={styles.totals}>
      <dt>{texts.bill.subtotal}</dt>
      <dd>{formatMoney(bill.subtotal, bill.currency)}</dd>
      <dt>{texts.bill.tax}</dt>
      <dd>{formatMoney(bill.taxTotal, bill.currency)}</dd>
      <dt className={styles.total}>{texts.bill.total}</dt>
      <dd className={styles.total}>{formatMoney(bill.total, bill.currency)}</dd>
    </dl>
  );
}
