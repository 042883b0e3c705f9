import type { ReactNode } from 'react';
import { Carousel } from '#site/carousel/carousel.tsx';
import { entriesOf } from './entries.ts';
import { Heading } from './heading.tsx';
import { Screenshot } from './screenshot.tsx';
import { texts } from './texts.ts';
import styles from './tour.module.css';

const BACKDROPS = ['#0f7d75', '#c2622a', '#3f7a34', '#5b56ad', '#a8445c'];

const CARDS = entriesOf(texts.tour.cards).map(([screen, { category, title, text }], index) => ({
  category,
  title,
  picture: (
    <span className={styles.picture} style={{ backgroundColor: BACKDROPS[index % BACKDROPS.length] }}>
      <Screenshot of={screen} />
    </span>
  ),
  content: (
    <>
      <p>{text}</p>
      <p className={styles.sample}>{texts.sample}</p>
    </>
  ),
}));

export function Tour(): ReactNode {
  return (
    <div className={styles.tour}>
      <Heading eyebrow={texts.tour.eyebrow} title={texts.tour.title} lead={texts.sample} />
      <Carousel label={texts.tour.title} cards={CARDS} />
    </div>
  );
}
