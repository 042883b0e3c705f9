import { useEffect, useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { Loading } from '#kit/ui/placard.tsx';
import { LIMITS } from '#shared/api/fields.ts';
import { refundsApi, type TodaysSale } from '#shared/api/refunds.ts';
import type { StoreSettings } from '#shared/api/store.ts';
import { formatMoney } from '#shared/money/money.ts';
import { texts as paperTexts } from '#shared/paper/texts.ts';
import { timeOfDay } from '../store-time.ts';
import { texts as all } from './texts.ts';
import styles from '../discounts/adjust.module.css';

const texts = all.find;

interface FindSaleDialogProps {
  store: StoreSettings;
  onFound: (invoiceId: string) => void;
  onClose: () => void;
}

export function FindSaleDialog({ store, onFound, onClose }: FindSaleDialogProps): ReactNode {
  const [q, setQ] = useState('');
  const [sales, setSales] = useState<TodaysSale[] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    let isLatest = true;
    call(refundsApi.todaysSales, { q }).then(
      (found) => {
        if (!isLatest) return;
        setSales(found);
        setProblem(null);
      },
      (error: unknown) => isLatest && setProblem(messageOf(error)),
    );
    return () => void (isLatest = false);
  }, [q]);

  return (
    <Dialog title={texts.title} onClose={onClose}>
      <TextField
        label={texts.search}
        hint={texts.hint}
        type="search"
        autoComplete="off"
        maxLength={LIMITS.title}
        value={q}
        onChange={({ target }) => setQ(target.value)}
      />
      {problem ? <Problem>{problem}</Problem> : !sales && <Loading />}
      {sales?.length === 0 && <p role="status">{q ? texts.noMatch : texts.none}</p>}
      <ul className={styles.list}>
        {sales?.map(({ invoiceId, invoiceNo, date, tokens, tableTitle, total, credited, currency }) => (
          <li key={invoiceId}>
            <button
              type="button"
              className={classes(styles.row, styles.sale)}
              onClick={() => onFound(invoiceId)}
            >
              <span>
                <bdi>
                  {[tableTitle && paperTexts.table(tableTitle), paperTexts.tokens(tokens)]
                    .filter(Boolean)
                    .join(', ')}
                </bdi>
                <small>
                  {invoiceNo} · {timeOfDay(date, store)}
                  {credited > 0 && ` · ${texts.refunded(formatMoney(credited, currency))}`}
                </small>
              </span>
              <strong>{formatMoney(total, currency)}</strong>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
