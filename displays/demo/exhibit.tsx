import { ExternalLink, Maximize2, Minimize2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { texts } from './texts.ts';
import styles from './exhibit.module.css';

/** Which exhibit, by name, has the stage to itself. */
export interface Spotlight {
  enlarged: string | null;
  enlarge: (name: string | null) => void;
}

interface ExhibitProps {
  name: string;
  note: string;
  icon: LucideIcon;
  /** Where it can be opened on its own. */
  href?: string;
  className?: string;
  spotlight: Spotlight;
  children: ReactNode;
}

/** One device under its caption. It is enlarged by style alone, because a frame that moves loads again. */
export function Exhibit({
  name,
  note,
  icon: Icon,
  href,
  className,
  spotlight,
  children,
}: ExhibitProps): ReactNode {
  const isEnlarged = spotlight.enlarged === name;
  const look = isEnlarged ? styles.enlarged : spotlight.enlarged !== null && styles.offstage;
  return (
    <section className={classes(styles.exhibit, look, className)} aria-label={name}>
      <header className={styles.caption}>
        <Icon className={styles.icon} size={20} aria-hidden />
        <h2>{name}</h2>
        <p>{note}</p>
        <Button
          className={styles.enlarge}
          size="small"
          tone={isEnlarged ? 'primary' : 'quiet'}
          icon={isEnlarged ? Minimize2 : Maximize2}
          aria-label={isEnlarged ? undefined : texts.enlarge(name)}
          onClick={() => spotlight.enlarge(isEnlarged ? null : name)}
        >
          {isEnlarged ? texts.showAll : null}
        </Button>
        {href && (
          <a
            className={buttonLook({ size: 'small', tone: 'quiet' })}
            href={href}
            target="_blank"
            rel="noreferrer"
            aria-label={texts.openInTab(name)}
          >
            <ExternalLink size="1.25em" aria-hidden />
          </a>
        )}
      </header>
      <div className={styles.device}>{children}</div>
    </section>
  );
}
