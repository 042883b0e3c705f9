import type { ReactNode } from 'react';
import type { OrderItem } from '#shared/api/order.ts';
import { formatMoney } from '#shared/money/money.ts';
import styles from './adjust.module.css';

export function ItemDiscount({ item, currency }: { item: OrderItem; currency: string }): ReactNode {
  if (!item.discount) return null;
  return (
    <span className={styles.off}>
      {item.discountTitle} {formatMoney(-item.discount, currency)}
    </span>
  );
}
