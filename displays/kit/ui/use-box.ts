import { useCallback, useState, type RefCallback } from 'react';

export interface Box {
  width: number;
  height: number;
}

/** An element's size in whole pixels, known before it is first painted. Null until then. */
export function useBox(): [RefCallback<HTMLElement>, Box | null] {
  const [box, setBox] = useState<Box | null>(null);
  const ref = useCallback((element: HTMLElement) => {
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      setBox((known) => (known?.width === width && known.height === height ? known : { width, height }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, box];
}
