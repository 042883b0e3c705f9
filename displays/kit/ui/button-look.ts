import { classes } from './classes.ts';
import styles from './button.module.css';

export interface ButtonLook {
  tone?: 'primary' | 'plain' | 'quiet' | 'danger';
  /** `small` is for a desk and a mouse; the others are at least 48 px. */
  size?: 'small' | 'regular' | 'large';
  className?: string;
}

/** A button's classes, also for links and for React Aria's buttons. */
export function buttonLook({ tone = 'plain', size = 'regular', className }: ButtonLook = {}): string {
  return classes(styles.button, styles[tone], styles[size], className);
}
