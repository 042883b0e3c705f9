import { ArrowLeft, ArrowRight, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Modal } from '#site/shell/modal.tsx';
import { texts } from '#site/shell/texts.ts';
import { useTrack } from './use-track.ts';
import styles from './carousel.module.css';

export interface CarouselCard {
  category: string;
  title: string;
  /** One element, usually an `img`. It fills the card, and the top of the overlay. */
  picture: ReactNode;
  content: ReactNode;
}

interface CarouselProps {
  /** Its name, for a screen reader. */
  label: string;
  cards: readonly CarouselCard[];
}

const ARROW_STEP_PX = 300;
const ENTRANCE_STEP_MS = 200;

/** Runs the full width of the page. `--gutter` says where its first card starts. */
export function Carousel({ label, cards }: CarouselProps): ReactNode {
  const { ref, isSeen, atStart, atEnd, scrollBy, goToCard } = useTrack(cards.length);
  const [opened, setOpened] = useState<number>();
  const openCard = opened === undefined ? undefined : cards[opened];

  return (
    <section className={styles.carousel} aria-label={label}>
      <ul ref={ref} className={classes(styles.track, isSeen && styles.seen)}>
        {cards.map(({ category, title, picture }, index) => (
          <li key={index} style={{ animationDelay: `${ENTRANCE_STEP_MS * index}ms` }}>
            <button
              type="button"
              className={styles.card}
              aria-haspopup="dialog"
              onClick={() => setOpened(index)}
            >
              <span className={styles.picture} aria-hidden>
                {picture}
              </span>
              <span className={styles.words} dir="auto">
                <span className={styles.category}>{category}</span>{' '}
                <span className={styles.title}>{title}</span>
              </span>
              <Plus className={styles.more} aria-hidden />
            </button>
          </li>
        ))}
      </ul>
      {/* Not `disabled`, which would drop the focus of whoever has just reached the end. */}
      <div className={styles.arrows}>
        <Button
          icon={ArrowLeft}
          aria-label={texts.scrollBack}
          aria-disabled={atStart}
          onClick={() => scrollBy(-ARROW_STEP_PX)}
        />
        <Button
          icon={ArrowRight}
          aria-label={texts.scrollOn}
          aria-disabled={atEnd}
          onClick={() => scrollBy(ARROW_STEP_PX)}
        />
      </div>
      {opened !== undefined && openCard && (
        <Modal
          label={openCard.title}
          className={styles.overlay}
          onClose={() => {
            setOpened(undefined);
            goToCard(opened + 1);
          }}
        >
          <div className={styles.picture}>{openCard.picture}</div>
          <div className={styles.detail} dir="auto">
            <p className={styles.category}>{openCard.category}</p>
            <h2>{openCard.title}</h2>
            <div className={styles.content}>{openCard.content}</div>
          </div>
        </Modal>
      )}
    </section>
  );
}
