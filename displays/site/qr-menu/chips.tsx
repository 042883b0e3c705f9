import type { ReactNode } from 'react';
import type { QrMenu } from '#shared/api/qr-menu.ts';
import { texts } from './texts.ts';
import styles from './menu.module.css';

interface ChipsProps {
  categories: QrMenu['categories'];
  /** Null for all. */
  chosen: string | null;
  onChoose: (id: string | null) => void;
}

export function Chips({ categories, chosen, onChoose }: ChipsProps): ReactNode {
  return (
    <div className={styles.chips} role="group" aria-label={texts.categories}>
      {[{ id: null, title: texts.all }, ...categories].map(({ id, title }) => (
        <button key={id} type="button" dir="auto" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          {title}
        </button>
      ))}
    </div>
  );
}
