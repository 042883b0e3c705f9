import { useState, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import type { Order } from '#shared/api/order.ts';
import { billMark } from '#shared/bills/bill-mark.ts';
import { billTexts } from './texts.ts';
import styles from '../orders/orders.module.css';

interface SeenBill {
  /** Sent with the command, so that the hub refuses a change which has not reached this till yet. */
  seen: string;
  isStale: boolean;
  confirm: () => void;
}

/** The table's bill as it was when the dialog opened, or was last confirmed. */
export function useSeenBill(orders: readonly Order[]): SeenBill {
  const mark = billMark(orders);
  const [seen, setSeen] = useState(mark);
  return { seen, isStale: seen !== mark, confirm: () => setSeen(mark) };
}

// On a phone the dialog may be scrolled to its last field.
const bringIntoView = (notice: HTMLElement | null): void => notice?.scrollIntoView({ block: 'nearest' });

export function StaleNotice({ onConfirm }: { onConfirm: () => void }): ReactNode {
  return (
    <div ref={bringIntoView} className={styles.undelivered}>
      <p role="alert">{billTexts.changed}</p>
      <Button onClick={onConfirm}>{billTexts.checked}</Button>
    </div>
  );
}
