import { Merge, Split } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { billsApi } from '#shared/api/bills.ts';
import type { OrderGroup } from '#shared/api/order.ts';
import { billMark } from '#shared/bills/bill-mark.ts';
import { formatMoney } from '#shared/money/money.ts';
import type { Settings } from '../live.ts';
import { keyOf, nameOf } from '../orders/group.ts';
import type { Open } from '../orders/orders-dialogs.tsx';
import { useRequest } from '../orders/use-request.ts';
import { printBill } from '../paper.ts';
import { BillSummary } from '../payment/bill-summary.tsx';
import { billOfParts, isOpen, leftToPay, looseAmong, sharesAmong } from '../payment/left-to-pay.ts';
import { GiveBackDialog } from './give-back-dialog.tsx';
import { PaidShare, ShareCard, type SharePayment } from './share-card.tsx';
import { billTexts } from './texts.ts';
import styles from './bills.module.css';

export interface BillDialogProps {
  group: OrderGroup;
  settings: Settings;
  open: Open;
}

/** A table's shares as they stand, whichever till takes them. */
export function SharesDialog({ group, settings, open }: BillDialogProps): ReactNode {
  const { orders, orderIds } = group;
  const groupKey = keyOf(group);
  const { busy, problem, run } = useRequest();
  const [mistaken, setMistaken] = useState<SharePayment | null>(null);
  const { currency, total } = leftToPay(orders, settings.storeSettings.currency);
  if (mistaken)
    return <GiveBackDialog payment={mistaken} currency={currency} onClose={() => setMistaken(null)} />;

  const shares = sharesAmong(orders);
  const paid = shares.filter(({ invoiceNo }) => invoiceNo);
  const loose = looseAmong(orders);
  const untouched = shares.filter((share) => isOpen(share) && share.payments.length === 0);
  const footer = (
    <>
      {untouched.length + loose.length > 0 && (
        <Button icon={Split} onClick={() => open({ name: 'split', groupKey })}>
          {shares.length > 0 ? billTexts.splitAgain : billTexts.split}
        </Button>
      )}
      {(untouched.length > 1 || (untouched.length === 1 && shares.length === 1)) && (
        <Button
          icon={Merge}
          disabled={busy}
          onClick={() => void run(call(billsApi.join, { orderIds, seen: billMark(orders) }))}
        >
          {billTexts.join}
        </Button>
      )}
      <Button onClick={() => open({ name: 'pay', groupKey })}>
        {billTexts.payAll(formatMoney(total, currency))}
      </Button>
    </>
  );

  return (
    <Dialog title={billTexts.title(nameOf(group))} width="wide" onClose={() => open(null)} footer={footer}>
      {problem && <Problem>{problem}</Problem>}
      {paid.length > 0 && (
        <ul className={styles.settled}>
          {paid.map((share) => (
            <PaidShare key={share.id} {...{ share, currency }} />
          ))}
        </ul>
      )}
      <ul className={styles.shares}>
        {shares.filter(isOpen).map((share) => (
          <ShareCard
            key={share.id}
            share={share}
            bill={billOfParts(orders, { shares: [share], loose: [] }, currency)}
            onPrint={() => printBill({ orderIds, shareId: share.id }, settings)}
            onPay={() => open({ name: 'pay', groupKey, shareId: share.id })}
            onGiveBack={setMistaken}
          />
        ))}
        {loose.length > 0 && (
          <li className={styles.share}>
            <BillSummary
              bill={billOfParts(orders, { shares: [], loose }, currency)}
              heading={shares.length > 0 ? billTexts.later : billTexts.whole}
            />
          </li>
        )}
      </ul>
    </Dialog>
  );
}
