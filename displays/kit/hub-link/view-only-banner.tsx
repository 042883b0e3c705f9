import { CloudOff, Eye, TriangleAlert } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { hubsApi } from '#shared/api/cloud-link.ts';
import type { NotSelling } from '#shared/api/not-selling.ts';
import { userMay, useUser } from '../api/session.ts';
import { useHubNow } from '../live/hub-clock.ts';
import { office } from '../live/office-connection.ts';
import { useLiveRead } from '../live/use-live-read.ts';
import { Banner } from '../ui/banner.tsx';
import { freshnessOf, REREAD_HUBS_MS } from './freshness.ts';
import { texts } from './texts.ts';

const READ_HUBS = { endpoint: hubsApi.status, sent: {}, topics: ['sync'] } as const;

function LastHeard({ at }: { at: number | null }): ReactNode {
  const now = useHubNow();
  return <span aria-live="off">{at === null ? texts.neverHeard : texts.lastHeard(now - at)}</span>;
}

function HubIsLinked(): ReactNode {
  const { data, error, reread } = useLiveRead(office, READ_HUBS);
  const isLost = office.useConnection(({ state }) => state === 'lost');
  useEffect(() => office.hold(), []);
  useEffect(() => {
    const timer = setInterval(reread, REREAD_HUBS_MS);
    return () => clearInterval(timer);
  }, [reread]);

  // What the cloud said before it went silent is no longer news.
  const hub = isLost || error ? null : data?.linked;
  const freshness = hub && freshnessOf(hub);
  const isBehind = freshness && freshness !== 'live';
  return (
    <Banner tone={isBehind ? 'warn' : 'note'} icon={freshness === 'stale' ? CloudOff : Eye}>
      {texts.viewOnly}{' '}
      {hub && freshness && (freshness === 'stale' ? <LastHeard at={hub.lastHeardAt} /> : texts[freshness])}
    </Banner>
  );
}

export default function ViewOnlyBanner({ why }: { why: NotSelling }): ReactNode {
  const mayAsk = userMay(useUser(), hubsApi.status.access);
  if (why === 'replaced') {
    return (
      <Banner tone="bad" icon={TriangleAlert}>
        {texts.replaced}
      </Banner>
    );
  }
  if (mayAsk) return <HubIsLinked />;
  return (
    <Banner tone="note" icon={Eye}>
      {texts.viewOnly} {texts.mayLag}
    </Banner>
  );
}
