import { ChefHat } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import { Placard } from '#kit/ui/placard.tsx';
import type { OrderItem } from '#shared/api/order.ts';
import { groupBy } from '#shared/group-by.ts';
import { isStillToMake } from '#shared/orders/item-machine.ts';
import { live, usePost } from '../kitchen-feed.ts';
import { texts } from '../texts.ts';
import { dishesAt } from '../tickets.ts';
import { toolTexts } from './texts.ts';
import styles from './all-day.module.css';

const quantityOf = (items: readonly OrderItem[]): number =>
  items.reduce((sum, { quantity }) => sum + quantity, 0);

function Counts({ of, className }: { of: readonly OrderItem[]; className?: string }): ReactNode {
  const dishes = [...groupBy(of, ({ itemId, variantId }) => `${itemId} ${variantId}`)].sort(
    ([, a], [, b]) => quantityOf(b) - quantityOf(a) || a[0].itemTitle.localeCompare(b[0].itemTitle),
  );
  return (
    <ul className={classes(styles.dishes, className)}>
      {dishes.map(([dish, items]) => {
        const [{ itemTitle, variantTitle }] = items;
        const beingMade = quantityOf(items.filter(({ status }) => status === 'preparing'));
        return (
          <li key={dish} className={styles.dish}>
            <b className={styles.quantity}>{quantityOf(items)}</b>{' '}
            <p>
              <bdi className={styles.title}>{itemTitle}</bdi> <bdi>{variantTitle}</bdi>{' '}
              {beingMade > 0 && <small>{toolTexts.beingMade(beingMade)}</small>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

/** What this screen's station has left to make, most first, and apart from it what is held. */
function LeftToMake({ none }: { none: ReactNode }): ReactNode {
  const post = usePost();
  const toMake = (live.useOrders() ?? []).flatMap((order) => dishesAt(order, post)).filter(isStillToMake);
  const [now, held] = [toMake.filter((item) => !item.held), toMake.filter((item) => item.held)];
  return (
    <>
      {now.length > 0 ? <Counts of={now} /> : none}
      {held.length > 0 && (
        <>
          <h3 className={styles.heading}>{texts.held}</h3>
          <Counts of={held} className={styles.held} />
        </>
      )}
    </>
  );
}

export function Quantities(): ReactNode {
  return <LeftToMake none={<Placard icon={ChefHat} level={3} title={toolTexts.noQuantities} />} />;
}

export function AllDay(): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long list scrolls by keyboard too
    <section className={styles.side} aria-label={toolTexts.allDay} tabIndex={0}>
      <h2 className={styles.heading}>{toolTexts.allDay}</h2>
      <LeftToMake none={<p className={styles.none}>{toolTexts.nothingToMake}</p>} />
    </section>
  );
}
