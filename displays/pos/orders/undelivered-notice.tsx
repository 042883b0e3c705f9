import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { ordersApi } from '#shared/api/orders.ts';
import { texts } from '../texts.ts';
import { reportOutcome } from './report.ts';
import styles from './orders.module.css';

export function UndeliveredNotice({ orderIds }: { orderIds: string[] }): ReactNode {
  const [busy, setBusy] = useState(false);
  const deliver = (): void => {
    setBusy(true);
    void reportOutcome(call(ordersApi.deliverAll, { orderIds })).then(() => setBusy(false));
  };
  return (
    <div className={styles.undelivered}>
      <p role="alert">{texts.orders.undelivered}</p>
      <Button disabled={busy} onClick={deliver}>
        {texts.orders.deliverAll}
      </Button>
    </div>
  );
}
