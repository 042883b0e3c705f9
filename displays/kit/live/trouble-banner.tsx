import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { troublesApi } from '#shared/api/troubles.ts';
import { servedBy } from '../api/served-by.ts';
import { userMay, useUser } from '../api/session.ts';
import { Banner } from '../ui/banner.tsx';
import type { LiveConnection } from './live-connection.ts';
import { useLiveRead } from './use-live-read.ts';

const READ_TROUBLES = { endpoint: troublesApi.list, sent: {}, topics: ['troubles'] } as const;

function UrgentTroubles({ live }: { live: LiveConnection }): ReactNode {
  const { data } = useLiveRead(live, READ_TROUBLES);
  // What a hub said before it went silent is no longer news.
  if (live.useConnection().state === 'lost') return null;
  return data
    ?.filter(({ level }) => level === 'urgent')
    .map(({ kind, message }) => (
      // A wrong clock stops no sale, and may stand all day.
      <Banner key={kind} tone={kind === 'clock' ? 'warn' : 'bad'} icon={TriangleAlert}>
        {message}
      </Banner>
    ));
}

/** What is wrong with the hub itself and cannot wait, for as long as it lasts. */
export function TroubleBanner({ live }: { live: LiveConnection }): ReactNode {
  return userMay(useUser(), troublesApi.list.access) && servedBy === 'hub' && <UrgentTroubles live={live} />;
}
