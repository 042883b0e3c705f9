import { useState, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { discountsApi, percentOff } from '#shared/api/discounts.ts';
import type { Done } from '#shared/api/endpoint.ts';
import type { Order, OrderItem } from '#shared/api/order.ts';
import type { Reduction } from '#shared/money/discount.ts';
import { formatMoney, sum, toMajor, toMinor, type Minor } from '#shared/money/money.ts';
import { ReasonField } from '../approval/reason-field.tsx';
import { useApproved, useReason } from '../approval/use-approved.ts';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import { report } from '../orders/report.ts';
import { readCash } from '../payment/cash.ts';
import { Counter } from './counter.tsx';
import { mostOff, preview } from './preview.ts';
import { texts as all } from './texts.ts';
import styles from './adjust.module.css';

const texts = all.discount;
const KINDS = ['percent', 'amount', 'comp'] as const;
const COMMON_PERCENTS = ['5', '10', '15', '20', '50'];

type Kind = (typeof KINDS)[number];

function reductionOf(kind: Kind, typed: string, most: Minor, currency: string): Reduction | null {
  if (kind === 'comp') return { percent: 100 };
  if (kind === 'amount') {
    const amount = readCash(typed, currency);
    return amount && amount <= most ? { amount } : null;
  }
  const percent = percentOff.safeParse(Number(typed.replace(',', '.').replace('%', ''))).data;
  return percent ? { percent } : null;
}

interface DiscountDialogProps {
  what: string;
  /** Unpaid, and as they were when the dialog opened: a round sent meanwhile is not discounted unseen. */
  orders: readonly Order[];
  /** Left out for all their items. */
  item?: OrderItem;
  onClose: () => void;
}

export function DiscountDialog({ what, orders, item, onClose }: DiscountDialogProps): ReactNode {
  const [kind, setKind] = useState<Kind>('percent');
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const [quantity, setQuantity] = useState(item?.quantity);
  const reason = useReason();
  const { busy, problem, send } = useApproved();

  const currency = orders[0]?.currency ?? '';
  const money = (amount: Minor): string => formatMoney(toMajor(amount, currency), currency);
  const items = item
    ? [item]
    : orders.flatMap((order) => order.items).filter(({ status }) => status !== 'cancelled');
  const discounted = { orders, items, quantity, currency };
  const most = sum(mostOff(discounted));
  const already = sum(items.map(({ discount = 0 }) => toMinor(discount, currency)));
  const reduction = reductionOf(kind, typed, most, currency);
  const { off, toPay } = preview(discounted, reduction ?? { percent: 0 });
  const target = item ? { items: [{ id: item.id, quantity }] } : { orderIds: orders.map(({ id }) => id) };

  const finish = (done: Done | null): void => {
    if (!done) return;
    report(done.message);
    onClose();
  };
  const give = (): void => {
    setTried(true);
    if (!reason.check() || !reduction || busy) return;
    const figure = 'amount' in reduction ? { amount: toMajor(reduction.amount, currency) } : reduction;
    const how = kind === 'comp' ? { comp: true } : figure;
    void send(discountsApi.give, { ...target, ...how, reason: reason.text }).then(finish);
  };
  const wrong = kind === 'amount' ? texts.badAmount(money(most)) : texts.badPercent;

  return (
    <Dialog
      title={texts.title(what)}
      onClose={busy ? undefined : onClose}
      onSubmit={give}
      footer={
        <>
          {already > 0 && (
            <Button
              aria-disabled={busy}
              onClick={() => !busy && void send(discountsApi.remove, target).then(finish)}
            >
              {texts.remove}
            </Button>
          )}
          {most > 0 && (
            <Button type="submit" tone="primary" aria-disabled={busy}>
              {texts.give[kind]}
            </Button>
          )}
        </>
      }
    >
      {problem && <Problem>{problem}</Problem>}
      {already > 0 && <p>{texts.already(money(already))}</p>}
      {most === 0 ? (
        <p>{texts.allOff}</p>
      ) : (
        <>
          <ChipGroup label={texts.kind}>
            {KINDS.map((each) => (
              <Chip key={each} chosen={each === kind} onClick={() => setKind(each)}>
                {texts.kinds[each]}
              </Chip>
            ))}
          </ChipGroup>
          {item && item.quantity > 1 && (
            <p className={styles.row}>
              <span>{texts.howMany}</span>
              <Counter
                what={item.itemTitle}
                count={quantity ?? 1}
                least={1}
                most={item.quantity}
                onCount={setQuantity}
              />
            </p>
          )}
          {kind !== 'comp' && (
            <TextField
              label={texts[kind]}
              inputMode="decimal"
              autoComplete="off"
              value={typed}
              problem={tried && !reduction ? wrong : null}
              onChange={(event) => setTyped(event.target.value)}
            />
          )}
          {kind === 'percent' && (
            <ChipGroup label={texts.commonPercents}>
              {COMMON_PERCENTS.map((percent) => (
                <Chip key={percent} chosen={percent === typed} onClick={() => setTyped(percent)}>
                  {percent}%
                </Chip>
              ))}
            </ChipGroup>
          )}
          <ReasonField reason={reason} common={texts.reasons} />
          <div className={styles.outcome} role="status">
            <p className={styles.row}>
              <span>{texts.off}</span> <span>{formatMoney(off, currency)}</span>
            </p>
            <p className={styles.row}>
              <span>{texts.toPay}</span> <strong>{formatMoney(toPay, currency)}</strong>
            </p>
          </div>
        </>
      )}
    </Dialog>
  );
}
