import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { useLiveRead } from '#kit/live/use-live-read.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import type { Done } from '#shared/api/endpoint.ts';
import { floorApi } from '#shared/api/floor.ts';
import { isAt } from '#shared/orders/place.ts';
import { itemCount } from '../cart/cart.ts';
import { live, READ_SEATING, type Settings } from '../live.ts';
import { nameOf } from '../orders/group.ts';
import { report } from '../orders/report.ts';
import { useRequest } from '../orders/use-request.ts';
import { texts } from '../texts.ts';
import { ChooseItems, quantityOf, type Picked } from './choose-items.tsx';
import { ChoosePlace, type Target } from './choose-place.tsx';
import type { Moving } from './move-actions.ts';
import { hasPlan } from './table-picker.tsx';
import { floorTexts } from './texts.ts';
import styles from './move-dialog.module.css';

const READ_FLOOR = { ...READ_SEATING, endpoint: floorApi.read };

interface MoveDialogProps {
  moving: Moving;
  settings: Settings;
  onClose: () => void;
}

/** What is to move, unless it is everyone; then where to. */
export default function MoveDialog({
  moving: { name, party },
  settings,
  onClose,
}: MoveDialogProps): ReactNode {
  const everyone = name === 'moveParty';
  const floor = useLiveRead(live, READ_FLOOR);
  const current = (live.useOrders() ?? []).filter((order) => isAt(order, party));
  const [picked, setPicked] = useState<Picked>({ seat: null, quantities: {} });
  // Fixed on going on, so that the hub is told what the waiter saw.
  const [seen, setSeen] = useState(everyone ? party.orders : null);
  const [target, setTarget] = useState<Target | null>(null);
  const { busy, problem, run } = useRequest();

  const unpaid = (seen ?? current).filter(({ paymentStatus }) => paymentStatus === 'pending');
  const movable = unpaid.flatMap((order) => order.items).filter(({ status }) => status !== 'cancelled');
  const items = movable
    .map((item) => ({ id: item.id, quantity: quantityOf(item, picked), of: item.quantity }))
    .filter(({ quantity }) => quantity > 0);

  if (!seen) {
    return (
      <Dialog
        title={floorTexts.itemsTitle(nameOf(party))}
        onClose={onClose}
        footer={
          <Button tone="primary" disabled={items.length === 0} onClick={() => setSeen(current)}>
            {floorTexts.next}
          </Button>
        }
      >
        <ChooseItems items={movable} picked={picked} onPick={setPicked} />
        {unpaid.length < current.length && <p>{floorTexts.paidStay}</p>}
      </Dialog>
    );
  }

  const send = ({ to, occupied }: Target): Promise<Done> => {
    const from = party.tableId ? { tableId: party.tableId } : { tabId: party.tabId ?? '' };
    if (everyone) return call(floorApi.moveParty, { from, to, orderIds: party.orderIds, merge: occupied });
    if (picked.seat !== null) return call(floorApi.moveSeat, { from, to, seat: picked.seat });
    return call(floorApi.moveItems, { from, to, items });
  };
  const move = async (): Promise<void> => {
    const done = target && (await run(send(target)));
    if (!done) return setTarget(null);
    report(done.message);
    onClose();
  };
  const some = picked.seat === null ? texts.items(itemCount(items)) : floorTexts.seat(picked.seat);
  const merges = everyone && target?.occupied;
  return (
    <Dialog
      key="where"
      title={floorTexts.whereTitle(everyone ? nameOf(party) : some)}
      width={hasPlan(floor.data?.tables ?? []) ? 'widest' : 'wide'}
      onClose={busy ? undefined : onClose}
      footer={
        <>
          {problem && !target && (
            <div className={styles.notice}>
              <Problem>{problem}</Problem>
            </div>
          )}
          {merges && (
            <p className={styles.notice} role="alert">
              {floorTexts.mergeWarning(nameOf(party), target.name)}
            </p>
          )}
          {!everyone && (
            <Button disabled={busy} onClick={() => setSeen(null)}>
              {floorTexts.back}
            </Button>
          )}
          <Button tone="primary" disabled={busy || !target} onClick={() => void move()}>
            {target ? floorTexts[merges ? 'mergeWith' : 'moveTo'](target.name) : floorTexts.choose}
          </Button>
        </>
      }
    >
      <ChoosePlace {...{ party, settings, floor, target }} onChoose={setTarget} />
    </Dialog>
  );
}
