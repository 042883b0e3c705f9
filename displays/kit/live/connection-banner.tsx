import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { texts } from '../texts.ts';
import { Banner } from '../ui/banner.tsx';
import { useHubNow } from './hub-clock.ts';
import type { LiveConnection } from './live-connection.ts';

function Age({ since }: { since: number }): ReactNode {
  const seconds = Math.max(1, Math.round((useHubNow() - since) / 1000));
  const age = seconds < 120 ? texts.seconds(seconds) : texts.minutes(Math.floor(seconds / 60));
  // Left out of the alert, which a screen reader would otherwise repeat every second.
  return <span aria-live="off"> {texts.shownIsOld(age)}</span>;
}

/** Full width, and sized by the surrounding font, so that a stale screen never looks live. */
export function ConnectionBanner({ live }: { live: LiveConnection }): ReactNode {
  const connection = live.useConnection();
  if (connection.state !== 'lost') return null;
  return (
    <Banner tone="bad" icon={WifiOff}>
      {texts.connectionLost}
      {connection.lastHeardAt !== null && <Age since={connection.lastHeardAt} />}
    </Banner>
  );
}
