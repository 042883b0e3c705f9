import type { ReactNode } from 'react';
import { Dishes } from './dishes.tsx';
import styles from './sample-taste.module.css';

const SLUGS = ['cheeseburger', 'greek-salad', 'margherita-pizza', 'strawberry-cheesecake', 'cappuccino'];

/** Goes beside an offer of the sample restaurant. */
export function SampleTaste(): ReactNode {
  return <Dishes slugs={SLUGS} className={styles.taste} />;
}
