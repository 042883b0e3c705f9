import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import type { Cart } from '../cart/cart.ts';
import { editCart } from '../checkout/checkout.ts';
import type { Shop } from '../live.ts';
import type { Open } from '../till/open-dialog.ts';
import { choicesFor } from './choices.ts';
import { NumberChips } from './number-chips.tsx';
import { texts } from './texts.ts';
import styles from './courses.module.css';

/** The course and seat that the next dishes go to. Under the menu, since a phone hides the cart while ringing. */
export function ServingBar({ cart, shop, open }: { cart: Cart; shop: Shop; open: Open }): ReactNode {
  const { courses, seats } = choicesFor(cart, shop);
  if (courses + seats === 0) return null;
  return (
    <div className={styles.bar} data-serving-bar>
      <NumberChips
        inLine
        words={texts.course}
        upTo={courses}
        chosen={cart.course}
        onChoose={(course) => editCart((now) => ({ ...now, course }))}
      />
      {seats > 0 && (
        <div className={styles.party}>
          <NumberChips
            inLine
            words={texts.seat}
            upTo={seats}
            chosen={cart.seat}
            onChoose={(seat) => editCart((now) => ({ ...now, seat }))}
          />
          <Button
            tone="quiet"
            icon={Users}
            aria-label={cart.guests ? texts.guests.count(cart.guests) : texts.guests.label}
            onClick={() => open({ name: 'guests' })}
          >
            {cart.guests}
          </Button>
        </div>
      )}
    </div>
  );
}
