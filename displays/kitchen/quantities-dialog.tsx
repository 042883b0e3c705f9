import { ChefHat, X } from 'lucide-react';
import { useId, type ReactNode, type Ref } from 'react';
import { texts as kitTexts } from '#kit/texts.ts';
import { Button } from '#kit/ui/button.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import type { OrderItem } from '#shared/api/order.ts';
import { groupBy } from '#shared/group-by.ts';
import { live } from './kitchen-feed.ts';
import { texts } from './texts.ts';
import { isToCook } from './tickets.ts';
import styles from './quantities-dialog.module.css';

const quantityOf = (items: readonly OrderItem[]): number =>
  items.reduce((sum, { quantity }) => sum + quantity, 0);

function Quantities(): ReactNode {
  const toCook = (live.useOrders() ?? []).flatMap(({ items }) => items.filter(isToCook));
  const dishes = [...groupBy(toCook, ({ itemId, variantId }) => `${itemId} ${variantId}`)].sort(
    ([, a], [, b]) => quantityOf(b) - quantityOf(a) || a[0].itemTitle.localeCompare(b[0].itemTitle),
  );
  if (dishes.length === 0) return <Placard icon={ChefHat} level={3} title={texts.noQuantities} />;
  return (
    <ul className={styles.dishes}>
      {dishes.map(([dish, items]) => {
        const [{ itemTitle, variantTitle }] = items;
        const beingMade = quantityOf(items.filter(({ status }) => status === 'preparing'));
        return (
          <li key={dish} className={styles.dish}>
            <b className={styles.quantity}>{quantityOf(items)}</b>{' '}
            <p>
              <bdi className={styles.title}>{itemTitle}</bdi> <bdi>{variantTitle}</bdi>{' '}
              {beingMade > 0 && <small>{texts.beingMade(beingMade)}</small>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

const showModal: Ref<HTMLDialogElement> = (dialog) => {
  if (dialog && !dialog.open) dialog.showModal();
};

/** The browser's own dialog, which holds the focus and closes on Escape. */
export function QuantitiesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const titleId = useId();
  return (
    <dialog ref={showModal} className={styles.dialog} aria-labelledby={titleId} onClose={onClose}>
      <form method="dialog" className={styles.head}>
        <h2 id={titleId}>{texts.quantitiesTitle}</h2>
        <Button type="submit" icon={X} aria-label={kitTexts.close} />
      </form>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long list scrolls by keyboard too */}
      <div className={styles.body} role="group" aria-labelledby={titleId} tabIndex={0}>
        <Quantities />
      </div>
    </dialog>
  );
}
