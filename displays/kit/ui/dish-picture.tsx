import { useState, type ReactNode } from 'react';
import type { MenuItem } from '#shared/api/menu-item.ts';
import { classes } from './classes.ts';
import styles from './dish-picture.module.css';

type Dish = Pick<MenuItem, 'title' | 'categoryTitle' | 'image'>;

function initialsOf(title: string): string {
  return (title.match(/(?<!\S)[\p{L}\p{N}]\p{M}*/gu) ?? []).slice(0, 2).join('\u200c');
}

/** Items of one category share a tint. */
function hueOf({ categoryTitle, title }: Dish): number {
  return Array.from(categoryTitle ?? title).reduce(
    (hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360,
    0,
  );
}

/** An item's photo, or its initials. Decorative: the title always stands beside it. */
export function DishPicture({ item, className }: { item: Dish; className?: string }): ReactNode {
  const [broken, setBroken] = useState<string | null>(null);
  if (item.image && item.image !== broken) {
    return (
      <img
        className={classes(styles.photo, className)}
        src={item.image}
        alt=""
        loading="lazy"
        draggable={false}
        onError={() => setBroken(item.image)}
      />
    );
  }
  return (
    <span
      className={classes(styles.monogram, className)}
      style={{ backgroundColor: `hsl(${hueOf(item)} 50% 55% / 0.2)` }}
      data-initials={initialsOf(item.title)}
      aria-hidden
    />
  );
}
