import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { texts } from '../texts.ts';
import styles from './placard.module.css';

interface PlacardProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  /** The heading's level: 1 when the placard is the whole page. */
  level?: 1 | 2 | 3;
  /** What can be done about it. */
  children?: ReactNode;
}

/** An empty or failed state, centred in its parent and sized by the surrounding font. */
export function Placard({ icon: Icon, title, text, level = 2, children }: PlacardProps): ReactNode {
  const Heading = `h${level}` as const;
  return (
    <div className={styles.placard}>
      <span className={styles.icon}>
        <Icon size="2em" strokeWidth={1.6} aria-hidden />
      </span>
      <Heading className={styles.title}>{title}</Heading>
      {text && <p className={styles.text}>{text}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}

export function Loading({ text = texts.loading }: { text?: string }): ReactNode {
  return (
    <div className={styles.loading} role="status">
      <span className={styles.spinner} />
      <p className={styles.text}>{text}</p>
    </div>
  );
}
