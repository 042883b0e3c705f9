import { useState, type ReactNode } from 'react';
import { entriesOf } from './entries.ts';
import { Screenshot, type ScreenName } from './screenshot.tsx';
import { texts } from './texts.ts';
import { useScrollProgress } from './use-scroll-progress.ts';
import styles from './showcase.module.css';

/** A tablet that leans back, and stands up as the page is scrolled. */
export function Showcase(): ReactNode {
  const ref = useScrollProgress();
  const [shown, show] = useState<ScreenName>('till');
  return (
    <figure className={styles.showcase}>
      <div ref={ref} className={styles.stage}>
        <div className={styles.tablet}>
          <Screenshot of={shown} loading="eager" fetchPriority="high" />
        </div>
        {shown === 'till' && <Screenshot of="phone" className={styles.phone} />}
      </div>
      <div className={styles.choices} role="group" aria-label={texts.showcase.choose}>
        {entriesOf(texts.showcase.screens).map(([screen, title]) => (
          <button key={screen} type="button" aria-pressed={screen === shown} onClick={() => show(screen)}>
            {title}
          </button>
        ))}
      </div>
      <figcaption>{texts.sample}</figcaption>
    </figure>
  );
}
