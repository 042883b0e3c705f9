import type { ReactNode } from 'react';
import styles from './controls.module.css';

/** Fields side by side where there is room. */
export function Fields({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fields}>{children}</div>;
}
