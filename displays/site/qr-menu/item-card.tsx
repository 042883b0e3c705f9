import { memo, type ReactNode } from 'react';
import { DishPicture } from '#kit/ui/dish-picture.tsx';
import type { QrItem } from '#shared/api/qr-menu.ts';
import { formatMoney } from '#shared/money/money.ts';
import { Allergens } from './allergens.tsx';
import { texts } from './texts.ts';
import styles from './item.module.css';

interface ItemCardProps {
  item: QrItem;
  currency: string;
  onOpen: (id: string) => void;
}

export const ItemCard = memo(function ItemCard({ item, currency, onOpen }: ItemCardProps): ReactNode {
  const { id, title, categoryTitle, variants, addons, soldOut, openPrice } = item;
  // A variant's price replaces the item's, which is then never charged.
  const prices = (variants.length > 0 ? variants : [item]).map(({ price }) => price);
  return (
    <li className={soldOut ? styles.soldOut : undefined}>
      <button type="button" className={styles.card} aria-haspopup="dialog" onClick={() => onOpen(id)}>
        <span className={styles.words}>
          <bdi className={styles.title}>{title}</bdi>
          {categoryTitle && <bdi className={styles.category}>{categoryTitle}</bdi>}
          <Allergens item={item} />
          <span className={styles.foot}>
            {soldOut && <b className={styles.mark}>{texts.soldOut}</b>}
            <span className={styles.price}>
              {!openPrice && new Set(prices).size > 1 && <small>{texts.from} </small>}
              {openPrice ? <small>{texts.openPrice}</small> : formatMoney(Math.min(...prices), currency)}
            </span>
            <span className={styles.counts}>
              {variants.length > 0 && <span>{texts.variantCount(variants.length)}</span>}
              {addons.length > 0 && <span>{texts.addonCount(addons.length)}</span>}
            </span>
          </span>
        </span>
        <DishPicture item={item} className={styles.thumbnail} />
      </button>
    </li>
  );
});
