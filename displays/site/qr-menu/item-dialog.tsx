import { BookX } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { DishPicture } from '#kit/ui/dish-picture.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import type { QrItem } from '#shared/api/qr-menu.ts';
import { formatMoney, sum, toMajor, toMinor } from '#shared/money/money.ts';
import { addonSections, afterTap, controlFor, ruleOf } from '#shared/orders/addon-groups.ts';
import { Modal } from '#site/shell/modal.tsx';
import { Allergens } from './allergens.tsx';
import { texts } from './texts.ts';
import styles from './item.module.css';

function Choice({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label>
      <input {...input} />
      <span>{children}</span>
    </label>
  );
}

/** Nothing is ordered here. Choosing only shows what the dish would come to. */
function Details({ item, currency }: { item: QrItem; currency: string }): ReactNode {
  const { title, categoryTitle, variants, addons, soldOut, openPrice } = item;
  const [variantId, setVariantId] = useState<string>();
  const [ticked, setTicked] = useState<string[]>([]);
  const variant = variants.find(({ id }) => id === variantId) ?? variants[0];
  const parts = [variant ?? item, ...addons.filter(({ id }) => ticked.includes(id))];
  const total = toMajor(sum(parts.map(({ price }) => toMinor(price, currency))), currency);

  return (
    <>
      <DishPicture item={item} className={styles.picture} />
      <div className={styles.heading}>
        <div>
          <h2>
            <bdi>{title}</bdi>
          </h2>
          {categoryTitle && <bdi className={styles.category}>{categoryTitle}</bdi>}
          <Allergens item={item} />
          {soldOut && <b className={styles.mark}>{texts.soldOut}</b>}
        </div>
        <output className={styles.price}>
          {openPrice ? <small>{texts.openPrice}</small> : formatMoney(total, currency)}
        </output>
      </div>
      {variants.length > 0 && (
        <fieldset className={styles.choices}>
          <legend>{texts.variants}</legend>
          {variants.map(({ id, title: name, price }) => (
            <Choice
              key={id}
              type="radio"
              name="variant"
              checked={id === variant?.id}
              onChange={() => setVariantId(id)}
            >
              <bdi>{name}</bdi>
              {!openPrice && (
                <>
                  {' '}
                  - <b>{formatMoney(price, currency)}</b>
                </>
              )}
            </Choice>
          ))}
        </fieldset>
      )}
      {addonSections(item).map(({ group, addons: offered }) => (
        <fieldset key={group?.id ?? ''} className={styles.choices}>
          <legend>
            <bdi>{group?.title ?? texts.addons}</bdi>{' '}
            {group && <small className={styles.category}>{ruleOf(group)}</small>}
          </legend>
          {offered.map(({ id, title: name, price }) => (
            <Choice
              key={id}
              {...controlFor(ticked, id, group)}
              onChange={() => setTicked(afterTap(ticked, id, group))}
            >
              <bdi>{name}</bdi> <b>(+{formatMoney(price, currency)})</b>
            </Choice>
          ))}
        </fieldset>
      ))}
    </>
  );
}

interface ItemDialogProps {
  /** Undefined once the owner has deleted it. */
  item: QrItem | undefined;
  currency: string;
  onClose: () => void;
}

export function ItemDialog({ item, currency, onClose }: ItemDialogProps): ReactNode {
  return (
    <Modal label={item?.title ?? texts.gone} className={styles.sheet} onClose={onClose}>
      {item ? <Details item={item} currency={currency} /> : <Placard icon={BookX} title={texts.gone} />}
    </Modal>
  );
}
