import { useEffect, useRef, useState, type RefObject } from 'react';

interface Track {
  ref: RefObject<HTMLUListElement | null>;
  /** Has come into view at least once. */
  isSeen: boolean;
  atStart: boolean;
  atEnd: boolean;
  scrollBy: (pixels: number) => void;
  /** Brings a card to the front. The focus goes with it, or it would be left on a card out of sight. */
  goToCard: (index: number) => void;
}

export function useTrack(cardCount: number): Track {
  const ref = useRef<HTMLUListElement>(null);
  const [isSeen, setSeen] = useState(false);
  const [atStart, setAtStart] = useState(true);
  const [atEnd, setAtEnd] = useState(false);

  useEffect(() => {
    const track = ref.current;
    if (!track || cardCount === 0) return undefined;
    const measure = (): void => {
      setAtStart(track.scrollLeft < 1);
      // A zoomed page stops a fraction of a pixel short.
      setAtEnd(track.scrollWidth - track.clientWidth - track.scrollLeft <= 1);
    };
    const sizes = new ResizeObserver(measure);
    const sight = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    });
    sizes.observe(track);
    sight.observe(track);
    track.addEventListener('scroll', measure, { passive: true });
    return () => {
      sizes.disconnect();
      sight.disconnect();
      track.removeEventListener('scroll', measure);
    };
  }, [cardCount]);

  const goToCard = (index: number): void => {
    const track = ref.current;
    const cards = Array.from(track?.querySelectorAll('button') ?? []);
    const [first] = cards;
    if (!track || !first) return;
    const step = first.offsetWidth + parseFloat(getComputedStyle(track).columnGap);
    cards[index]?.focus({ preventScroll: true });
    track.scrollTo({ left: step * index });
  };

  return { ref, isSeen, atStart, atEnd, goToCard, scrollBy: (left) => ref.current?.scrollBy({ left }) };
}
