import { BookX } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { DishPicture } from '#kit/ui/dish-picture.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import type { QrItem } from '#shared/api/qr-menu.ts';
import { formatMoney, sum, toMajor, toMinor } from '#shared/money/money.ts';
import { Modal } from '#site/shell/modal.tsx';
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
  const { title, categoryTitle, variants, addons } = item;
  const [variantId, setVariantId] = useState<string>();
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const variant = variants.find(({ id }) => id === variantId) ?? variants[0];
  const parts = [variant ?? item, ...addons.filter(({ id }) => ticked[id])];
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
        </div>
        <output className={styles.price}>{formatMoney(total, currency)}</output>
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
              <bdi>{name}</bdi> - <b>{formatMoney(price, currency)}</b>
            </Choice>
          ))}
        </fieldset>
      )}
      {addons.length > 0 && (
        <fieldset className={styles.choices}>
          <legend>{texts.addons}</legend>
          {addons.map(({ id, title: name, price }) => (
            <Choice
              key={id}
              type="checkbox"
              checked={ticked[id] ?? false}
              onChange={({ target }) => setTicked({ ...ticked, [id]: target.checked })}
            >
              <bdi>{name}</bdi> <b>(+{formatMoney(price, currency)})</b>
            </Choice>
          ))}
        </fieldset>
      )}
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
