import { Pause, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { texts } from '#site/shell/texts.ts';
import styles from './marquee.module.css';

const SECONDS_A_LAP = { fast: 20, normal: 40, slow: 80 };

/** A lap holds at least this many items, so that even a short list is wider than the page. */
const ITEMS_A_LAP = 12;

interface MarqueeProps {
  /** Its name, for a screen reader. */
  label: string;
  /** Each is as wide as it makes itself. They move, so they hold no links or buttons. */
  items: readonly ReactNode[];
  speed?: keyof typeof SECONDS_A_LAP;
  direction?: 'left' | 'right';
}

/** Items that pass by without end. For those who ask for less motion, they stand in rows instead. */
export function Marquee({ label, items, speed = 'normal', direction = 'left' }: MarqueeProps): ReactNode {
  const [isPaused, setPaused] = useState(false);
  if (items.length === 0) return null;
  const copies = 2 * Math.ceil(ITEMS_A_LAP / items.length);

  return (
    <section className={styles.marquee} aria-label={label}>
      <div className={styles.window}>
        <div
          className={classes(styles.belt, isPaused && styles.paused)}
          style={{
            animationDuration: `${SECONDS_A_LAP[speed]}s`,
            animationDirection: direction === 'left' ? 'normal' : 'reverse',
          }}
        >
          {Array.from({ length: copies }, (_, copy) => (
            <ul key={copy} aria-hidden={copy > 0 || undefined}>
              {items.map((item, index) => (
                <li key={index}>{item}</li>
              ))}
            </ul>
          ))}
        </div>
      </div>
      <Button
        className={styles.pause}
        tone="quiet"
        icon={isPaused ? Play : Pause}
        aria-label={isPaused ? texts.play : texts.pause}
        onClick={() => setPaused(!isPaused)}
      />
    </section>
  );
}
