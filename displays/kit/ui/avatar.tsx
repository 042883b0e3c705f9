import type { ReactNode } from 'react';
import styles from './avatar.module.css';

function initialsOf(name: string): string {
  return (name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? []).slice(0, 2).join('').toUpperCase();
}

/** Decorative: the name always stands beside it. */
export function Avatar({
  name,
  photo,
  size = 32,
}: {
  name: string;
  photo?: string | null;
  size?: number;
}): ReactNode {
  const style = { width: size, height: size, fontSize: size * 0.38 };
  if (photo) return <img className={styles.avatar} style={style} src={photo} alt="" />;
  return (
    <span className={styles.avatar} style={style} aria-hidden>
      {initialsOf(name)}
    </span>
  );
}
