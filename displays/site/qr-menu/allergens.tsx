import type { ReactNode } from 'react';
import { allergenList } from '#shared/allergens.ts';
import type { QrItem } from '#shared/api/qr-menu.ts';
import { texts } from './texts.ts';
import styles from './item.module.css';

export function Allergens({ item: { allergens } }: { item: QrItem }): ReactNode {
  if (allergens.length === 0) return null;
  return (
    <span className={styles.allergens}>
      {texts.contains} {allergenList(allergens).toLowerCase()}
    </span>
  );
}
