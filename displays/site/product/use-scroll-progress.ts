import { useLayoutEffect, useRef, type RefObject } from 'react';

/** Keeps an element's `--progress`: 0 with the page at its top, and 1 once the element has reached mid-window. */
export function useScrollProgress(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { top, height } = element.getBoundingClientRect();
      const toGo = top + height / 2 - innerHeight / 2;
      element.style.setProperty('--progress', String(toGo > 0 ? Math.max(scrollY / (scrollY + toGo), 0) : 1));
    };
    measure();
    addEventListener('scroll', measure, { passive: true });
    addEventListener('resize', measure);
    return () => {
      removeEventListener('scroll', measure);
      removeEventListener('resize', measure);
    };
  }, []);

  return ref;
}
