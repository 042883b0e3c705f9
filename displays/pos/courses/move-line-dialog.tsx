import type { ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { moveLine } from '../cart/cart.ts';
import { editCart, useCheckout } from '../checkout/checkout.ts';
import type { Shop } from '../live.ts';
import { choicesFor } from './choices.ts';
import { NumberChips } from './number-chips.tsx';
import type { Serving } from './serving.ts';
import { texts } from './texts.ts';

interface MoveLineDialogProps {
  lineKey: string;
  shop: Shop;
  onClose: () => void;
}

export function MoveLineDialog({ lineKey, shop, onClose }: MoveLineDialogProps): ReactNode {
  const cart = useCheckout(({ context }) => context.cart);
  const line = cart.lines.find(({ key }) => key === lineKey);
  if (!line) return null;
  const { courses, seats } = choicesFor(cart, shop);
  const move = (to: Serving): void => {
    editCart((now) => moveLine(now, line, to));
    onClose();
  };
  return (
    <Dialog title={texts.line.title} onClose={onClose}>
      <p>
        {line.quantity}× <bdi>{line.title}</bdi>
      </p>
      <NumberChips
        words={texts.course}
        upTo={courses}
        chosen={line.course}
        onChoose={(course) => move({ course })}
      />
      <NumberChips words={texts.seat} upTo={seats} chosen={line.seat} onChoose={(seat) => move({ seat })} />
    </Dialog>
  );
}
