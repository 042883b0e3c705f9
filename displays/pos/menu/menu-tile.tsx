import { CornerDownLeft, ListPlus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import { DishPicture } from '#kit/ui/dish-picture.tsx';
import type { MenuItem } from '#shared/api/menu-item.ts';
import { formatMoney } from '#shared/money/money.ts';
import { texts } from '../texts.ts';
import { Allergens } from './allergens.tsx';
import { menuTexts } from './texts.ts';
import styles from './menu-tile.module.css';

interface MenuTileProps {
  item: MenuItem;
  currency: string;
  inCart: number;
  /** Undefined for no limit. */
  left: number | undefined;
  ringsOnEnter: boolean;
  onRing: (item: MenuItem) => void;
}

export const MenuTile = memo(function MenuTile(props: MenuTileProps): ReactNode {
  const { item, currency, inCart, left, ringsOnEnter, onRing } = props;
  const prices =
    item.variants.length > 0 && !item.openPrice ? item.variants.map(({ price }) => price) : [item.price];
  const lowest = Math.min(...prices);
  return (
    <li className={styles.cell}>
      <button
        type="button"
        className={classes(styles.tile, (inCart > 0 || ringsOnEnter) && styles.marked)}
        disabled={left === 0}
        onClick={() => onRing(item)}
      >
        <DishPicture item={item} className={styles.picture} />
        <span className={styles.title} dir="auto">
          {item.title}
        </span>
        <Allergens item={item} className={styles.allergens} />
        <span className={styles.price}>
          {prices.some((price) => price > lowest) && `${texts.menu.from} `}
          {item.openPrice ? menuTexts.openPrice : formatMoney(lowest, currency)}
          {item.variants.length + item.addons.length > 0 && (
            <ListPlus size={16} role="img" aria-label={texts.menu.hasChoices} />
          )}
        </span>
        {left !== undefined && (
          <span className={styles.left}>{left === 0 ? menuTexts.soldOut : menuTexts.left(left)}</span>
        )}
        {inCart > 0 && (
          <span className={styles.count} role="img" aria-label={texts.menu.inCart(inCart)}>
            {inCart}
          </span>
        )}
        {ringsOnEnter && left !== 0 && <CornerDownLeft className={styles.enter} size={28} aria-hidden />}
      </button>
    </li>
  );
});
