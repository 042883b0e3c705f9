import type { ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { coursesApi } from '#shared/api/courses.ts';
import type { Done } from '#shared/api/endpoint.ts';
import type { OrderGroup } from '#shared/api/order.ts';
import { report } from '../orders/report.ts';
import { useRequest } from '../orders/use-request.ts';
import { guestsOf, seatsAt } from './choices.ts';
import { GuestsDialog } from './guests-dialog.tsx';
import { NumberChips } from './number-chips.tsx';
import { texts } from './texts.ts';

/** On Orders: the size of the party that has this order, or the seat of one of its items. */
export interface PartyDialog {
  name: 'party';
  orderId: string;
  itemId?: string;
}

interface PartyDialogsProps {
  dialog: PartyDialog;
  groups: readonly OrderGroup[];
  onClose: () => void;
}

export function PartyDialogs({ dialog, groups, onClose }: PartyDialogsProps): ReactNode {
  const { problem, run } = useRequest();
  const group = groups.find(({ orderIds }) => orderIds.includes(dialog.orderId));
  if (!group) return null;
  const { orders, orderIds } = group;
  const save = async (request: Promise<Done>): Promise<void> => {
    const done = await run(request);
    if (!done) return;
    report(done.message);
    onClose();
  };

  if (!dialog.itemId) {
    const count = (guests: number): void => void save(call(coursesApi.setGuests, { orderIds, guests }));
    return <GuestsDialog guests={guestsOf(orders)} onChoose={count} {...{ problem, onClose }} />;
  }
  const item = orders.flatMap(({ items }) => items).find(({ id }) => id === dialog.itemId);
  if (!item) return null;
  return (
    <Dialog title={texts.line.title} onClose={onClose}>
      <p>
        {item.quantity}× <bdi>{item.itemTitle}</bdi>
      </p>
      <NumberChips
        words={texts.seat}
        upTo={seatsAt(orders)}
        chosen={item.seat}
        onChoose={(seat) => void save(call(coursesApi.setSeat, { id: item.id, seat: seat ?? null }))}
      />
      {problem && <Problem>{problem}</Problem>}
    </Dialog>
  );
}
