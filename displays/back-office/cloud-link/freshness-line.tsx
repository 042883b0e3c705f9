import { CloudOff, CloudUpload, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { live } from '#back-office/api/live.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { freshnessTexts as texts } from '#back-office/texts/cloud-link.ts';
import { freshnessOf } from '#kit/hub-link/freshness.ts';
import { useHubs } from './reads.ts';
import styles from './cloud-link.module.css';

const ICONS = { live: Radio, catchingUp: CloudUpload, stale: CloudOff, unknown: CloudOff };

/** In the cloud, how fresh the sales on a page are. Nothing where they are taken. */
export function FreshnessLine(): ReactNode {
  const { dateTime, notSelling } = useStore();
  const { data, error } = useHubs();
  const isLost = live.useConnection(({ state }) => state === 'lost');
  if (notSelling !== 'hubIsLinked') return null;

  const hub = data?.linked;
  // Its room is kept, so that the page does not move once it is known.
  if (!hub && !error) return <p className={styles.freshness} role="status" />;
  const freshness = !hub || isLost || error ? 'unknown' : freshnessOf(hub);
  const Icon = ICONS[freshness];
  return (
    <p className={styles.freshness} role="status" data-live={freshness === 'live'}>
      <Icon size={16} aria-hidden />
      {freshness === 'stale'
        ? texts.stale(hub?.lastHeardAt ? dateTime(hub.lastHeardAt) : null)
        : texts[freshness]}
    </p>
  );
}
