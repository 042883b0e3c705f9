import type { ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import { allergenList } from '#shared/allergens.ts';
import type { MenuItem } from '#shared/api/menu-item.ts';
import { menuTexts } from './texts.ts';
import styles from './allergens.module.css';

export function Allergens({ item, className }: { item: MenuItem; className?: string }): ReactNode {
  if (item.allergens.length === 0) return null;
  return (
    <span className={classes(styles.allergens, className)}>
      {menuTexts.contains} {allergenList(item.allergens).toLowerCase()}
    </span>
  );
}
