import { Fragment, type ReactNode } from 'react';
import { formatMoney } from '#shared/money/money.ts';
import type { Bill } from '../cart/price-cart.ts';
import { texts } from '../texts.ts';
import { paymentTexts } from './texts.ts';
import styles from './bill-totals.module.css';

export function BillTotals({ bill }: { bill: Bill }): ReactNode {
  const { discount, service, whole, currency } = bill;
  const rows: [string, number | undefined][] = [
    [paymentTexts.discount, discount && -discount],
    [paymentTexts.service, service],
    [texts.bill.subtotal, (whole ?? bill).subtotal],
    [texts.bill.tax, (whole ?? bill).taxTotal],
    [texts.bill.total, whole?.total],
    [paymentTexts.paidSoFar, whole && -whole.paid],
  ];
  return (
    <dl className={styles.totals}>
      {rows.map(
        ([label, amount]) =>
          amount !== undefined && (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{formatMoney(amount, currency)}</dd>
            </Fragment>
          ),
      )}
      <dt className={styles.total}>{whole ? paymentTexts.left : texts.bill.total}</dt>
      <dd className={styles.total}>{formatMoney(bill.total, currency)}</dd>
    </dl>
  );
}
