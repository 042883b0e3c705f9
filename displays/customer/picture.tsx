import { Utensils } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import styles from './picture.module.css';

/** A dish's picture, or a quiet stand-in when it has none or it does not load. Its title is always beside it. */
export function Picture({
  src,
  className,
}: {
  src: string | null;
  className: string | undefined;
}): ReactNode {
  const [broken, setBroken] = useState<string | null>(null);
  return (
    <span className={classes(styles.picture, className)}>
      {src && src !== broken ? (
        <img src={src} alt="" onError={() => setBroken(src)} />
      ) : (
        <Utensils size="40%" strokeWidth={1.6} aria-hidden />
      )}
    </span>
  );
}
