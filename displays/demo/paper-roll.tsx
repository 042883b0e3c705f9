import { memo, type ReactNode } from 'react';
import { SheetView } from '#kit/paper/sheet-view.tsx';
import type { NumberedSheet } from '#shared/api/demo.ts';
import { texts } from './texts.ts';
import styles from './paper-roll.module.css';

/** Each new sheet feeds out of the slot and pushes the others down. */
export const PaperRoll = memo(function PaperRoll({
  sheets,
}: {
  sheets: readonly NumberedSheet[];
}): ReactNode {
  return (
    <div className={styles.printer}>
      <div className={styles.slot} />
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
      <ol className={styles.roll} aria-label={texts.paper} tabIndex={0}>
        {sheets.map(({ number, sheet }) => (
          <li key={number} className={styles.fed}>
            <div>
              <SheetView sheet={sheet} />
            </div>
          </li>
        ))}
        {sheets.length === 0 && <li className={styles.empty}>{texts.noPaper}</li>}
      </ol>
    </div>
  );
});
