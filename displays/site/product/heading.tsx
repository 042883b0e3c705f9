import type { ReactNode } from 'react';
import styles from './heading.module.css';

interface HeadingProps {
  eyebrow: string;
  title: string;
  lead: string;
}

export function Heading({ eyebrow, title, lead }: HeadingProps): ReactNode {
  return (
    <div className={styles.heading}>
      <p className={styles.eyebrow}>{eyebrow}</p>
      <h2>{title}</h2>
      <p className={styles.lead}>{lead}</p>
    </div>
  );
}
