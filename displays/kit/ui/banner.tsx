import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './banner.module.css';

interface BannerProps {
  tone: 'bad' | 'warn' | 'note';
  icon: LucideIcon;
  children: ReactNode;
}

export function Banner({ tone, icon: Icon, children }: BannerProps): ReactNode {
  return (
    <div className={classes(styles.banner, styles[tone])} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon size="1.25em" aria-hidden />
      <p>{children}</p>
    </div>
  );
}
