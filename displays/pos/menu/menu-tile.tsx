import { CornerDownLeft, ListPlus } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import type { MenuItem } from '#shared/api/menu-item.ts';
import { formatMoney } from '#shared/money/money.ts';
import { texts } from '../texts.ts';
import styles from './menu-tile.module.css';

interface MenuTileProps {
  item: MenuItem;
  currency: string;
  inCart: number;
  ringsOnEnter: boolean;
  onRing: (item: MenuItem) => void;
}

function initialsOf(title: string): string {
  return (title.match(/(?<!\S)[\p{L}\p{N}]\p{M}*/gu) ?? []).slice(0, 2).join('\u200c');
}

/** Items of one category share a tint. */
function hueOf({ categoryTitle, title }: MenuItem): number {
  return Array.from(categoryTitle ?? title).reduce(
    (hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360,
    0,
  );
}

function Picture({ item }: { item: MenuItem }): ReactNode {
  const [broken, setBroken] = useState<string | null>(null);
  if (item.image && item.image !== broken) {
    return (
      <img
        className={styles.picture}
        src={item.image}
        alt=""
        loading="lazy"
        draggable={false}
        onError={() => setBroken(item.image)}
      />
    );
  }
  return (
    <span
      className={styles.monogram}
      style={{ backgroundColor: `hsl(${hueOf(item)} 50% 55% / 0.2)` }}
      data-initials={initialsOf(item.title)}
      aria-hidden
    />
  );
}

export const MenuTile = memo(function MenuTile(props: MenuTileProps): ReactNode {
  const { item, currency, inCart, ringsOnEnter, onRing } = props;
  const prices = item.variants.length > 0 ? item.variants.map(({ price }) => price) : [item.price];
  const lowest = Math.min(...prices);
  return (
    <li className={styles.cell}>
      <button
        type="button"
        className={classes(styles.tile, (inCart > 0 || ringsOnEnter) && styles.marked)}
        onClick={() => onRing(item)}
      >
        <Picture item={item} />
        <span className={styles.title} dir="auto">
          {item.title}
        </span>
        <span className={styles.price}>
          {prices.some((price) => price > lowest) && `${texts.menu.from} `}
          {formatMoney(lowest, currency)}
          {item.variants.length + item.addons.length > 0 && (
            <ListPlus size={16} role="img" aria-label={texts.menu.hasChoices} />
          )}
        </span>
        {inCart > 0 && (
          <span className={styles.count} role="img" aria-label={texts.menu.inCart(inCart)}>
            {inCart}
          </span>
        )}
        {ringsOnEnter && <CornerDownLeft className={styles.enter} size={28} aria-hidden />}
      </button>
    </li>
  );
});
