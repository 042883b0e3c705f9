import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { MenuItem } from '#shared/api/menu-item.ts';
import styles from './menu-panel.module.css';

// More than most menus have. A longer one is drawn as it is scrolled, and stays as quick.
const BATCH = 150;

interface MenuGridProps {
  items: readonly MenuItem[];
  children: (item: MenuItem, index: number) => ReactNode;
}

export function MenuGrid({ items, children }: MenuGridProps): ReactNode {
  const [limit, setLimit] = useState(BATCH);
  const grid = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const last = grid.current?.lastElementChild;
    if (!last || items.length <= limit) return;
    const watch = new IntersectionObserver(
      (seen) => seen.some(({ isIntersecting }) => isIntersecting) && setLimit(limit + BATCH),
      { root: grid.current, rootMargin: '100%' },
    );
    watch.observe(last);
    return () => watch.disconnect();
  }, [items, limit]);
  return (
    <ul ref={grid} className={styles.grid}>
      {items.slice(0, limit).map(children)}
    </ul>
  );
}
