import type { ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import { Chip } from '../frame/chip.tsx';
import styles from './courses.module.css';

interface NumberChipsProps {
  /** `none` names the choice of no number. */
  words: { label: string; none: string };
  upTo: number;
  chosen: number | undefined;
  onChoose: (chosen: number | undefined) => void;
  /** On one line that scrolls, in place of wrapping. */
  inLine?: boolean;
}

/** A course or a seat. */
export function NumberChips({ words, upTo, chosen, onChoose, inLine }: NumberChipsProps): ReactNode {
  if (upTo === 0) return null;
  return (
    <div className={classes(styles.numbers, inLine && styles.inLine)} role="group" aria-label={words.label}>
      <span aria-hidden>{words.label}</span>
      <div>
        {Array.from({ length: upTo + 1 }, (_, index) => index || undefined).map((each) => (
          <Chip key={each ?? 0} chosen={each === chosen} onClick={() => onChoose(each)}>
            {each ?? words.none}
          </Chip>
        ))}
      </div>
    </div>
  );
}
