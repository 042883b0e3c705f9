import type { ReactNode } from 'react';
import styles from './frame.module.css';

/** A bar along the top, and a column of content beneath it. */
export function Frame({ bar, children }: { bar: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      <header className={styles.top}>
        <div className={styles.bar}>{bar}</div>
      </header>
      <main className={styles.content}>{children}</main>
    </>
  );
}
