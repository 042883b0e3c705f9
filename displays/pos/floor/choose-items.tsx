import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import type { OrderItem } from '#shared/api/order.ts';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import { detailsOf } from '../payment/left-to-pay.ts';
import { floorTexts as texts } from './texts.ts';
import styles from './move-dialog.module.css';

/** One seat, or else a quantity of each item by its id. */
export interface Picked {
  seat: number | null;
  quantities: Record<string, number>;
}

interface ChooseItemsProps {
  items: readonly OrderItem[];
  picked: Picked;
  onPick: (picked: Picked) => void;
}

export function quantityOf(item: OrderItem, { seat, quantities }: Picked): number {
  if (seat !== null) return item.seat === seat ? item.quantity : 0;
  return Math.min(quantities[item.id] ?? 0, item.quantity);
}

export function ChooseItems({ items, picked, onPick }: ChooseItemsProps): ReactNode {
  const seats = [...new Set(items.flatMap(({ seat }) => seat ?? []))].sort((a, b) => a - b);
  const set = (id: string, quantity: number): void => {
    const quantities = Object.fromEntries(items.map((item) => [item.id, quantityOf(item, picked)]));
    onPick({ seat: null, quantities: { ...quantities, [id]: quantity } });
  };
  return (
    <>
      {seats.length > 0 && (
        <>
          <h3 className={styles.heading}>{texts.wholeSeat}</h3>
          <ChipGroup label={texts.wholeSeat}>
            {seats.map((seat) => (
              <Chip
                key={seat}
                chosen={seat === picked.seat}
                onClick={() => onPick({ seat: seat === picked.seat ? null : seat, quantities: {} })}
              >
                {texts.seat(seat)}
              </Chip>
            ))}
          </ChipGroup>
          <h3 className={styles.heading}>{texts.orItems}</h3>
        </>
      )}
      <ul className={styles.items}>
        {items.map((item) => {
          const quantity = quantityOf(item, picked);
          const details = [item.seat && texts.seat(item.seat), ...detailsOf(item), item.notes];
          return (
            <li key={item.id} className={quantity > 0 ? styles.picked : undefined}>
              <span>
                <bdi>{item.itemTitle}</bdi>
                <small dir="auto">{details.filter(Boolean).join(' · ')}</small>
              </span>
              <Button
                icon={Minus}
                aria-label={texts.fewer(item.itemTitle)}
                aria-disabled={quantity === 0}
                onClick={() => quantity > 0 && set(item.id, quantity - 1)}
              />
              <output>{texts.portion(quantity, item.quantity)}</output>
              <Button
                icon={Plus}
                aria-label={texts.more(item.itemTitle)}
                aria-disabled={quantity === item.quantity}
                onClick={() => quantity < item.quantity && set(item.id, quantity + 1)}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}
