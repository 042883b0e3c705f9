import { useEffect, type ReactNode } from 'react';
import { useLiveRead } from '#kit/live/use-live-read.ts';
import { waitApi } from '#shared/api/wait.ts';
import { live } from './board-feed.ts';
import { texts } from './texts.ts';
import styles from './board-screen.module.css';

const WAIT = { endpoint: waitApi.estimate, sent: {}, topics: [] } as const;
const ASK_EVERY_MS = 30_000;

/** Says nothing rather than guess, or repeat a figure that it could not check. */
export function WaitEstimate(): ReactNode {
  const { data, error, reread } = useLiveRead(live, WAIT);
  useEffect(() => {
    const timer = setInterval(reread, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [reread]);
  if (error || !data?.minutes) return null;
  return (
    <p className={styles.wait}>
      {texts.wait} <strong>{texts.minutes(data.minutes.from, data.minutes.to)}</strong>
    </p>
  );
}
