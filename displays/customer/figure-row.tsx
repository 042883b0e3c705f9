import type { ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import { formatMoney } from '#shared/money/money.ts';
import styles from './figure-row.module.css';

// How many characters fit at the full size; a longer amount shrinks rather than wraps.
const LARGE_CHARACTERS = 8;

interface FigureRowProps {
  label: string;
  amount: number;
  currency: string;
  /** The one figure that the guest is looking for. */
  large?: boolean;
}

/** One amount in a `dl`. */
export function FigureRow({ label, amount, currency, large = false }: FigureRowProps): ReactNode {
  const money = formatMoney(amount, currency);
  const fit = large ? { fontSize: `${Math.min(1, LARGE_CHARACTERS / money.length)}em` } : undefined;
  return (
    <div className={classes(styles.row, large && styles.large)}>
      <dt>{label}</dt>
      <dd>
        <span style={fit}>{money}</span>
      </dd>
    </div>
  );
}
