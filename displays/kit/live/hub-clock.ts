import { useEffect, useState } from 'react';

// Measured against the monotonic clock, so that a TV whose own clock is wrong, or jumps, still times right.
let offset = Date.now() - performance.now();

export function setHubTime(now: number): void {
  offset = now - performance.now();
}

/** The hub's time, in epoch milliseconds. */
export function hubNow(): number {
  return offset + performance.now();
}

/** The hub's time, drawing the component again at this interval. */
export function useHubNow(everyMs = 1000): number {
  const [now, setNow] = useState(hubNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(hubNow()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}
