import { MessageSquarePlus, Minus, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { formatMoney } from '#shared/money/money.ts';
import { unmetGroup } from '#shared/orders/addon-groups.ts';
import { editCart } from '../checkout/checkout.ts';
import { MoveLineButton } from '../courses/cart-courses.tsx';
import { Allergens } from '../menu/allergens.tsx';
import { menuTexts } from '../menu/texts.ts';
import { texts } from '../texts.ts';
import type { Open } from '../till/open-dialog.ts';
import { changeLine } from './cart.ts';
import type { PricedLine } from './price-cart.ts';
import styles from './cart-line.module.css';

interface CartLineProps extends PricedLine {
  /** Set where the cart holds more of this dish than is left. */
  onlyLeft: number | undefined;
  currency: string;
  /** There are courses or seats to move it to. */
  movable: boolean;
  open: Open;
}

function whyGone({ line, item, billed }: PricedLine): string {
  if (billed) return menuTexts.soldOut;
  if (!item) return texts.cart.itemGone;
  if (item.openPrice && line.enteredPrice === undefined) return menuTexts.needsPrice;
  return unmetGroup(item.addonGroups, line.addonsIds) ? menuTexts.needsChoice : texts.cart.choiceGone;
}

export function CartLine({
  line,
  item,
  billed,
  onlyLeft,
  currency,
  movable,
  open,
}: CartLineProps): ReactNode {
  const { key, quantity, notes } = line;
  const title = item?.title ?? line.title;
  const isGone = !billed || onlyLeft === 0;
  const row = useRef<HTMLLIElement>(null);
  // In a long cart, the line just rung is the one to see.
  useEffect(() => {
    if (quantity > 0) row.current?.scrollIntoView({ block: 'nearest' });
  }, [quantity]);
  const setQuantity = (to: number): void => editCart((cart) => changeLine(cart, key, { quantity: to }));

  return (
    <li ref={row} className={classes(styles.line, isGone && styles.gone)}>
      {movable && <MoveLineButton {...{ line, open }} />}
      <button
        type="button"
        className={styles.dish}
        disabled={!item}
        onClick={() => item && open({ name: 'choices', item, line })}
      >
        <bdi className={styles.title}>{title}</bdi>
        {billed && billed.details.length > 0 && (
          <bdi className={styles.details}>{billed.details.join(', ')}</bdi>
        )}
        {item && <Allergens item={item} />}
        {onlyLeft ? <span className={styles.notes}>{menuTexts.onlyLeft(onlyLeft)}</span> : null}
        {notes && <bdi className={styles.notes}>{notes}</bdi>}
        <span className={styles.amount}>
          {isGone ? whyGone({ line, item, billed }) : formatMoney(billed.amount, currency)}
        </span>
      </button>
      {!isGone ? (
        <>
          <Button
            tone="quiet"
            icon={MessageSquarePlus}
            aria-label={texts.cart.notesFor(title)}
            onClick={() => open({ name: 'notes', line })}
          />
          <div className={styles.stepper}>
            <Button
              tone="quiet"
              icon={Minus}
              aria-label={texts.cart.fewer(title)}
              onClick={() => setQuantity(quantity - 1)}
            />
            <span>{quantity}</span>
            <Button
              tone="quiet"
              icon={Plus}
              aria-label={texts.cart.more(title)}
              onClick={() => setQuantity(quantity + 1)}
            />
          </div>
        </>
      ) : (
        <Button icon={Trash2} aria-label={texts.cart.remove(title)} onClick={() => setQuantity(0)} />
      )}
    </li>
  );
}
