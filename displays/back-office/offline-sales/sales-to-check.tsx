import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { useRead } from '#back-office/api/use-read.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { offlineSaleTexts as texts } from '#back-office/texts/offline-sales.ts';
import { Card } from '#back-office/ui/card.tsx';
import { call } from '#kit/api/call.ts';
import { useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import { isManager } from '#shared/access/scopes.ts';
import { offlineSalesApi, type SaleToCheck } from '#shared/api/offline-sales.ts';
import styles from './sales-to-check.module.css';

function Sale({ sale, mayCheck }: { sale: SaleToCheck; mayCheck: boolean }): ReactNode {
  const { dateTime, money } = useStore();
  const { pending, change } = useChange();
  const { orderId, tokenLabel, differences } = sale;
  return (
    <li className={styles.sale}>
      <div>
        <p>
          <strong>{texts.token(tokenLabel)}</strong> · {money(sale.total, sale.currency)} ·{' '}
          {sale.invoiceNo ?? texts.unpaid}
        </p>
        <p className={styles.rung}>{texts.rung(dateTime(sale.soldAt), sale.soldBy)}</p>
        {differences.map((difference) => (
          <p key={difference}>{difference}</p>
        ))}
      </div>
      {mayCheck && (
        <Button
          size="small"
          icon={Check}
          aria-label={texts.markTokenChecked(tokenLabel)}
          aria-disabled={pending}
          onClick={() => change(() => call(offlineSalesApi.markChecked, { orderId }))}
        >
          {texts.markChecked}
        </Button>
      )}
    </li>
  );
}

/** Nothing at all while there is nothing to check, which is nearly always. */
export function SalesToCheck(): ReactNode {
  const user = useUser();
  const { notSelling } = useStore();
  const { data: sales } = useRead(offlineSalesApi.toCheck, {}, { topics: ['sales'] });
  if (!user || !sales?.length) return null;
  const hint = notSelling ? `${texts.hint} ${texts.checkElsewhere[notSelling]}` : texts.hint;
  return (
    <Card title={texts.title} hint={hint} className={styles.card} flush>
      <ul>
        {sales.map((sale) => (
          <Sale key={sale.orderId} sale={sale} mayCheck={isManager(user) && !notSelling} />
        ))}
      </ul>
    </Card>
  );
}
