import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { ordersApi } from '#shared/api/orders.ts';
import { texts as courseTexts } from '../courses/texts.ts';
import { live } from '../live.ts';
import { texts } from '../texts.ts';
import { reportOutcome } from './report.ts';
import styles from './orders.module.css';

export function UndeliveredNotice({ orderIds }: { orderIds: string[] }): ReactNode {
  const [busy, setBusy] = useState(false);
  const outstanding = (live.useOrders() ?? [])
    .filter(({ id }) => orderIds.includes(id))
    .flatMap(({ items }) => items)
    .filter(({ status }) => status !== 'delivered' && status !== 'cancelled');
  // The button passes over held items, so with only those left it would do nothing.
  const onlyHeld = outstanding.length > 0 && outstanding.every(({ held }) => held);
  const deliver = (): void => {
    setBusy(true);
    void reportOutcome(call(ordersApi.deliverAll, { orderIds })).then(() => setBusy(false));
  };
  return (
    <div className={styles.undelivered}>
      <p role="alert">{onlyHeld ? courseTexts.course.stillHeld : texts.orders.undelivered}</p>
      {!onlyHeld && (
        <Button disabled={busy} onClick={deliver}>
          {texts.orders.deliverAll}
        </Button>
      )}
    </div>
  );
}
