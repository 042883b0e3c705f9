import { Beer, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { classes } from '#kit/ui/classes.ts';
import { trySellLine } from '#shared/orders/sell-line.ts';
import { addLine, type Cart } from '../cart/cart.ts';
import { editCart } from '../checkout/checkout.ts';
import { live, type Shop } from '../live.ts';
import { usePortions } from '../menu/use-portions.ts';
import { useOutbox } from '../outbox/till-outbox.ts';
import type { Open } from '../till/open-dialog.ts';
import { lastRound } from './last-round.ts';
import { tabTexts } from './texts.ts';
import styles from '../guest/guest-fields.module.css';

/** The tab that the cart goes on, and its party's last round again. */
export function TabFields({ cart, shop, open }: { cart: Cart; shop: Shop; open: Open }): ReactNode {
  const waiting = (useOutbox((view) => view.waiting) ?? []).map(({ sale }) => sale);
  const round = lastRound(cart, live.useOrders() ?? [], waiting);
  const { portions } = usePortions([]);

  const sameAgain = (): void => {
    const gone: string[] = [];
    for (const dish of round) {
      const item = shop.menuItems.find(({ id }) => id === dish.itemId);
      const again = { ...dish, enteredPrice: item?.openPrice ? dish.enteredPrice : undefined };
      if (portions.get(dish.itemId) !== 0 && trySellLine(item, again, shop.storeSettings.currency, 'dinein'))
        editCart((now) => addLine(now, again, { course: now.course, seat: dish.seat }));
      else gone.push(dish.title);
    }
    if (gone.length > 0) toast.error(tabTexts.unavailable([...new Set(gone)]), { id: 'cart' });
  };
  return (
    <>
      <button
        type="button"
        className={classes(
          styles.picker,
          styles.startsRow,
          cart.tabId && styles.picked,
          round.length === 0 && styles.wide,
        )}
        onClick={() => open({ name: 'tabs' })}
      >
        <Beer size={18} aria-hidden />
        <span dir="auto">{cart.tabId ? tabTexts.named(cart.callName) : tabTexts.title}</span>
      </button>
      {round.length > 0 && (
        <button type="button" className={styles.picker} onClick={sameAgain}>
          <Repeat size={18} aria-hidden />
          <span>{tabTexts.sameAgain}</span>
        </button>
      )}
    </>
  );
}
