import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { SteadyButton } from './steady-button.tsx';
import { taps } from './taps.ts';
import { texts } from './texts.ts';
import styles from './refused-taps.module.css';

/** One at a time, so that a long absence does not crowd out the tickets. */
export function RefusedTaps(): ReactNode {
  const [first, ...rest] = taps.useTaps(({ refused }) => refused);
  if (!first) return null;
  return (
    <div className={styles.refused} role="alert">
      <TriangleAlert size="1.5em" aria-hidden />
      <p className={styles.words}>
        <b>
          {texts.notRecorded(texts[first.step])} <bdi>{first.about}</bdi>
        </b>{' '}
        <span dir="auto">{first.refusal}</span>
      </p>
      {rest.length > 0 && <p className={styles.more}>{texts.more(rest.length)}</p>}
      <SteadyButton
        className={styles.dismiss}
        stance={first.key}
        busy={false}
        onTap={() => taps.dismiss(first.key)}
      >
        {texts.seen}
      </SteadyButton>
    </div>
  );
}
