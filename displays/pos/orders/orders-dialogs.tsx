import {
  lazy,
  Suspense,
  useEffect,
  useState,
  type Dispatch,
  type ReactNode,
  type SetStateAction,
} from 'react';
import { toast } from 'react-hot-toast';
import type { OrderGroup } from '#shared/api/order.ts';
import { billTexts } from '../bills/texts.ts';
import { PartyDialogs, type PartyDialog } from '../courses/party-dialogs.tsx';
import type { Moving } from '../floor/move-actions.ts';
import type { Settings } from '../live.ts';
import { isOpen, sharesAmong } from '../payment/left-to-pay.ts';
import { CancelDialog, type Cancellation } from './cancel-dialog.tsx';
import { CompleteDialog } from './complete-dialog.tsx';
import { keyOf, owes } from './group.ts';
import { PaidDialog, type Paid } from './paid-dialog.tsx';
import { PayDialog } from './pay-dialog.tsx';
import type { Settlement } from './use-payment.ts';

const BillDialogs = lazy(() => import('../bills/bill-dialogs.tsx'));
const MoveDialog = lazy(() => import('../floor/move-dialog.tsx'));

export type OrdersDialog =
  | Moving
  | { name: Settlement | 'complete' | 'bill' | 'split'; groupKey: string; shareId?: string }
  | ({ name: 'cancel' } & Cancellation)
  | PartyDialog
  | { name: 'paid'; paid: Paid; next?: OrdersDialog };

export type Open = Dispatch<SetStateAction<OrdersDialog | null>>;

interface OrdersDialogsProps {
  dialog: OrdersDialog;
  groups: readonly OrderGroup[];
  settings: Settings;
  open: Open;
}

/** A dialog about a group follows it live, and closes once another till has done its job. */
export function OrdersDialogs({ dialog, groups, settings, open }: OrdersDialogsProps): ReactNode {
  // The feed may show this till's own payment before the hub has answered it, and only the answer has the change.
  const [paying, setPaying] = useState<OrderGroup | null>(null);
  const group =
    'groupKey' in dialog ? (paying ?? groups.find((each) => keyOf(each) === dialog.groupKey)) : undefined;
  const shares = sharesAmong(group?.orders ?? []).filter(isOpen);
  const shareId = 'shareId' in dialog ? dialog.shareId : undefined;
  const shareIsGone = shareId !== undefined && !shares.some(({ id }) => id === shareId);
  const overtaken =
    'groupKey' in dialog && (!group || shareIsGone || owes(group) === (dialog.name === 'complete'));
  useEffect(() => {
    if (!overtaken) return;
    if (dialog.name !== 'complete' && dialog.name !== 'bill') toast(billTexts.overtaken);
    open((now) => (now === dialog ? null : now));
  }, [overtaken, dialog, open]);

  const onClose = (): void => open(null);
  if ('party' in dialog)
    return (
      <Suspense>
        <MoveDialog moving={dialog} {...{ settings, onClose }} />
      </Suspense>
    );
  if (dialog.name === 'cancel')
    return (
      <CancelDialog
        cancellation={dialog}
        needsReason={settings.houseRules.voidsNeedManager}
        onClose={onClose}
      />
    );
  if (dialog.name === 'party') return <PartyDialogs {...{ dialog, groups, onClose }} />;
  if (dialog.name === 'paid')
    return <PaidDialog paid={dialog.paid} settings={settings} onClose={() => open(dialog.next ?? null)} />;
  if (!group || overtaken) return null;
  if (dialog.name === 'complete') return <CompleteDialog group={group} onClose={onClose} />;
  if (dialog.name === 'bill' || dialog.name === 'split')
    return (
      <Suspense>
        <BillDialogs name={dialog.name} {...{ group, settings, open }} />
      </Suspense>
    );
  const toShares = { name: 'bill', groupKey: dialog.groupKey } as const;
  return (
    <PayDialog
      settlement={dialog.name}
      {...{ group, shareId, settings }}
      onClose={() => open(shareId ? toShares : null)}
      onPaying={(isPaying) => setPaying(isPaying ? group : null)}
      onPaid={(paid) => {
        setPaying(null);
        open({ name: 'paid', paid, next: shareId || paid.left > 0 ? toShares : undefined });
      }}
    />
  );
}
