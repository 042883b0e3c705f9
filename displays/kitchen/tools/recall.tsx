import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { stored } from '#kit/device/stored.ts';
import { Placard } from '#kit/ui/placard.tsx';
import type { OrderItem } from '#shared/api/order.ts';
import { itemCan } from '#shared/orders/item-machine.ts';
import { live } from '../kitchen-feed.ts';
import { useLastBumped, type Bumped } from '../steps.ts';
import { lastTapOn, tap } from '../taps.ts';
import { Choice } from './dialog.tsx';
import { toolTexts } from './texts.ts';

// As many as there are digits to choose one by.
const KEPT = 9;

const kept = stored<Bumped[]>(
  'servery.kitchen.bumped',
  z.array(z.object({ orderId: z.string(), name: z.string(), itemIds: z.array(z.string()) })),
);

useLastBumped.subscribe((bumped) => {
  if (!bumped) return;
  const others = (kept.read() ?? []).filter(
    ({ itemIds }) => !itemIds.some((id) => bumped.itemIds.includes(id)),
  );
  kept.write([bumped, ...others].slice(0, KEPT));
});

function isBumped({ id, status }: OrderItem): boolean {
  const waiting = lastTapOn(id);
  return waiting ? waiting === 'bump' : itemCan(status, 'recall');
}

interface RecallChoicesProps {
  onChosen: () => void;
}

/** The tickets last bumped on this screen whose orders are still open, the latest first. */
export function RecallChoices({ onChosen }: RecallChoicesProps): ReactNode {
  const orders = live.useOrders() ?? [];
  const tickets = (kept.read() ?? []).flatMap(({ orderId, name, itemIds }) => {
    const order = orders.find(({ id, status }) => id === orderId && status === 'open');
    const dishes = order?.items.filter((item) => itemIds.includes(item.id) && isBumped(item)) ?? [];
    return order && dishes.length > 0 ? { order, name, dishes } : [];
  });
  if (tickets.length === 0)
    return <Placard icon={Undo2} level={3} title={toolTexts.noneBumped} text={toolTexts.noneBumpedHint} />;
  return tickets.map(({ order, name, dishes }) => {
    const itemIds = dishes.map(({ id }) => id);
    return (
      <Choice
        key={itemIds.join()}
        title={[name, order.tableTitle ?? order.callName].filter(Boolean).join(' · ')}
        detail={dishes.map(({ quantity, itemTitle }) => `${quantity} ${itemTitle}`).join(', ')}
        onChoose={() => {
          tap('recall', order.id, name, itemIds);
          onChosen();
        }}
      />
    );
  });
}
