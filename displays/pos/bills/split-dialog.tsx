import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { billsApi, MOST_SHARES, type SplitPlan } from '#shared/api/bills.ts';
import { seatsAmong, weigh, type Sharable } from '#shared/bills/split-plan.ts';
import { divide } from '#shared/money/divide.ts';
import { formatMoney, toMajor, toMinor, ZERO } from '#shared/money/money.ts';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import { keyOf, nameOf } from '../orders/group.ts';
import { useRequest } from '../orders/use-request.ts';
import { BillSummary } from '../payment/bill-summary.tsx';
import { billOfParts, isOpen, leftToPay, looseAmong, sharesAmong } from '../payment/left-to-pay.ts';
import { ClaimItems, type Claims } from './claim-items.tsx';
import type { BillDialogProps } from './shares-dialog.tsx';
import { StaleNotice, useSeenBill } from './stale-bill.tsx';
import { billTexts } from './texts.ts';
import styles from './bills.module.css';

function planOf(by: SplitPlan['by'], ways: number, claims: Claims, lines: readonly Sharable[]): SplitPlan {
  if (by !== 'item') return by === 'seat' ? { by } : { by, ways };
  const shares = Array.from({ length: ways }, (_, share) =>
    lines
      .map(({ orderItemId: id }) => ({ id, quantity: claims[id]?.[share] ?? 0 }))
      .filter(({ quantity }) => quantity > 0),
  );
  return { by, shares };
}

/** A share that is given nothing is not made. */
function sharesMadeBy(plan: SplitPlan, lines: readonly Sharable[]): number {
  const { seats, weightsOf } = weigh(plan, lines);
  const weights = lines.map(weightsOf);
  return seats.filter((_, share) => weights.some((ofLine) => ofLine[share])).length;
}

export function SplitDialog({ group, settings, open }: BillDialogProps): ReactNode {
  const { orders, orderIds } = group;
  const { busy, problem, run } = useRequest();
  const { seen, isStale, confirm } = useSeenBill(orders);
  const [chosen, choose] = useState<SplitPlan['by']>('even');
  const [ways, setWays] = useState(2);
  const [claims, setClaims] = useState<Claims>({});

  const { currency } = leftToPay(orders, settings.storeSettings.currency);
  const before = sharesAmong(orders);
  const shares = before.filter((share) => isOpen(share) && share.payments.length === 0);
  const bill = billOfParts(orders, { shares, loose: looseAmong(orders) }, currency);
  const seatOf = new Map(orders.flatMap(({ items }) => items).map(({ id, seat }) => [id, seat]));
  const lines = bill.lines.map(({ key, quantity }) => ({
    orderItemId: key,
    quantity,
    seat: seatOf.get(key) ?? null,
  }));
  const seats = seatsAmong(lines);
  const offered = (['even', 'seat', 'item'] as const).filter((each) => each !== 'seat' || seats.length > 1);
  const by = offered.includes(chosen) ? chosen : 'even';
  const plan = planOf(by, ways, claims, lines);
  const made = sharesMadeBy(plan, lines);
  const [each = ZERO] = divide(toMinor(bill.total, currency), [1, ways - 1]);

  const toShares = (): void => open({ name: 'bill', groupKey: keyOf(group) });
  const blocked = busy || isStale || made < 2;
  const split = async (): Promise<void> => {
    if (await run(call(billsApi.split, { orderIds, plan, seen }))) toShares();
  };

  return (
    <Dialog
      title={billTexts.splitTitle(nameOf(group))}
      onClose={before.length > 0 ? toShares : () => open(null)}
      onSubmit={() => !blocked && void split()}
      footer={
        <Button type="submit" tone="primary" size="large" disabled={blocked}>
          {billTexts.confirmSplit(made)}
        </Button>
      }
    >
      {isStale && !busy ? <StaleNotice onConfirm={confirm} /> : problem && <Problem>{problem}</Problem>}
      <ChipGroup label={billTexts.how}>
        {offered.map((way) => (
          <Chip key={way} chosen={way === by} onClick={() => choose(way)}>
            {billTexts.ways[way]}
          </Chip>
        ))}
      </ChipGroup>
      {by !== 'seat' && (
        <div className={styles.ways} role="group" aria-label={billTexts.howMany}>
          <span>{billTexts.howMany}</span>
          <Button
            icon={Minus}
            aria-label={billTexts.fewer}
            disabled={ways <= 2}
            onClick={() => setWays(ways - 1)}
          />
          <output>{ways}</output>
          <Button
            icon={Plus}
            aria-label={billTexts.more}
            disabled={ways >= MOST_SHARES}
            onClick={() => setWays(ways + 1)}
          />
        </div>
      )}
      <p className={styles.hint}>
        {by === 'even' && billTexts.about(formatMoney(toMajor(each, currency), currency))}
        {by === 'seat' && billTexts.bySeat(seats)}
        {by === 'item' && billTexts.byItem}
      </p>
      {by === 'item' ? (
        <ClaimItems {...{ bill, ways, claims }} onChange={setClaims} />
      ) : (
        <BillSummary bill={bill} heading={shares.length < before.length ? billTexts.rest : billTexts.whole} />
      )}
    </Dialog>
  );
}
