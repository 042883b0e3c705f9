import type { ReactNode } from 'react';
import { commonTexts } from '../texts/common.ts';
import { Brand } from './brand.tsx';
import { Dishes } from './dishes.tsx';
import styles from './entrance.module.css';

const WALL = `
  samosas fresh-lemonade pancakes greek-salad
  mojito cheeseburger cappuccino pepperoni-pizza
  chicken-ramen strawberry-cheesecake margherita-pizza mango-lassi
  espresso sushi-platter avocado-toast ice-cream
  beef-tacos doughnut red-wine tomato-soup`
  .trim()
  .split(/\s+/);

/** The frame of the pages that come before signing in. */
export function Entrance({ children, footer }: { children: ReactNode; footer?: ReactNode }): ReactNode {
  return (
    <div className={styles.entrance}>
      <div className={styles.column}>
        <header>
          <Brand />
        </header>
        <main>{children}</main>
        <footer>{footer}</footer>
      </div>
      <aside className={styles.poster}>
        <div className={styles.window}>
          <Dishes slugs={WALL} className={styles.wall} />
        </div>
        <p className={styles.tagline}>{commonTexts.tagline}</p>
        <p className={styles.detail}>{commonTexts.taglineDetail}</p>
      </aside>
    </div>
  );
}
