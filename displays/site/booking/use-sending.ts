import { useRef, useState } from 'react';

interface Sending {
  pending: boolean;
  /** Ignored while an earlier one is on its way, so a double tap sends once. */
  send: (work: () => Promise<void>, onFailure: (error: unknown) => void) => void;
}

export function useSending(): Sending {
  const [pending, setPending] = useState(false);
  const isOnItsWay = useRef(false);
  return {
    pending,
    send(work, onFailure) {
      if (isOnItsWay.current) return;
      isOnItsWay.current = true;
      setPending(true);
      void work()
        .catch(onFailure)
        .finally(() => {
          isOnItsWay.current = false;
          setPending(false);
        });
    },
  };
}
