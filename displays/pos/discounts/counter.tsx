import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { texts } from './texts.ts';
import styles from './adjust.module.css';

interface CounterProps {
  what: string;
  count: number;
  least: number;
  most: number;
  onCount: (count: number) => void;
}

/** Some of a line's quantity. */
export function Counter({ what, count, least, most, onCount }: CounterProps): ReactNode {
  return (
    <span className={styles.counter}>
      <Button
        icon={Minus}
        aria-label={texts.fewer(what)}
        aria-disabled={count <= least}
        onClick={() => onCount(Math.max(least, count - 1))}
      />
      <output>{texts.outOf(count, most)}</output>
      <Button
        icon={Plus}
        aria-label={texts.more(what)}
        aria-disabled={count >= most}
        onClick={() => onCount(Math.min(most, count + 1))}
      />
    </span>
  );
}
