import { useId, type ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import styles from './card.module.css';

interface CardProps {
  title?: string;
  /** What the card shows, or how its figures are defined. */
  hint?: string;
  actions?: ReactNode;
  /** Lets a table or a list reach the edges. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({ title, hint, actions, flush, className, children }: CardProps): ReactNode {
  const id = useId();
  return (
    <section className={classes(styles.card, className)} aria-labelledby={title && id}>
      {title && (
        <div className={styles.head}>
          <div>
            <h2 id={id}>{title}</h2>
            {hint && <p>{hint}</p>}
          </div>
          {actions}
        </div>
      )}
      <div className={flush ? styles.flush : styles.body}>{children}</div>
    </section>
  );
}

/** As many columns of `CardItem` as fit. */
export function CardGrid({
  label,
  columnWidth = 300,
  children,
}: {
  label: string;
  columnWidth?: number;
  children: ReactNode;
}): ReactNode {
  const gridTemplateColumns = `repeat(auto-fill, minmax(min(${columnWidth}px, 100%), 1fr))`;
  return (
    <ul className={styles.grid} style={{ gridTemplateColumns }} aria-label={label}>
      {children}
    </ul>
  );
}

export function CardItem({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return <li className={classes(styles.card, styles.item, className)}>{children}</li>;
}

/** One figure. Put several in `Tiles`. */
export function Tile({ label, value, hint }: { label: string; value: ReactNode; hint?: string }): ReactNode {
  return (
    <div className={classes(styles.card, styles.tile)}>
      <dt>{label}</dt>
      <dd className={styles.figure}>{value}</dd>
      {hint && <dd className={styles.hint}>{hint}</dd>}
    </div>
  );
}

export function Tiles({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.tiles}>{children}</dl>;
}
