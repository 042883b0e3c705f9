import type { ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import styles from './hero.module.css';

const BULBS = Array.from({ length: 24 }, (_, index) => {
  // Along three swags, each a parabola 600 wide that sags by 70.
  const along = ((index % 8) + 0.5) / 8;
  return { x: 75 * (index + 0.5), y: 18 + 280 * along * (1 - along) };
});

function StringOfLights(): ReactNode {
  return (
    <svg className={styles.lights} viewBox="0 0 1800 140" preserveAspectRatio="xMidYMin slice" aria-hidden>
      <path d="M0 8q300 140 600 0q300 140 600 0q300 140 600 0" />
      {BULBS.map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r={7} />
      ))}
    </svg>
  );
}

interface HeroProps {
  /** A line above the headline. */
  lead?: string | null;
  headline: string;
  tagline: string | null;
  image?: string | null;
  logo?: string | null;
  children?: ReactNode;
}

/** The top of a page: words over the venue's picture, or under a string of lights where it has none. */
export function Hero({ lead, headline, tagline, image, logo, children }: HeroProps): ReactNode {
  return (
    <div className={classes(styles.hero, image ? styles.pictured : styles.plain)} data-theme="dark">
      {image ? (
        <img className={styles.picture} src={image} alt="" fetchPriority="high" />
      ) : (
        <StringOfLights />
      )}
      <div className={styles.words}>
        {!image && logo && <img className={styles.logo} src={logo} alt="" width={96} height={96} />}
        {lead && (
          <p className={styles.lead} dir="auto">
            {lead}
          </p>
        )}
        <h1 dir="auto">{headline}</h1>
        {tagline && (
          <p className={styles.tagline} dir="auto">
            {tagline}
          </p>
        )}
        {children && <div className={styles.actions}>{children}</div>}
      </div>
    </div>
  );
}
