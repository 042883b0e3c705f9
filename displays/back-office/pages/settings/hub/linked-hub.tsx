import { Server, ServerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Facts, StandingCard } from '#back-office/cloud-link/parts.tsx';
import { useStore } from '#back-office/shell/store-context.ts';
import { hubTexts as texts } from '#back-office/texts/cloud-link.ts';
import { freshnessOf } from '#kit/hub-link/freshness.ts';
import type { HubsStatus } from '#shared/api/cloud-link.ts';

const TONES = { live: 'good', catchingUp: 'accent', filling: 'accent', stale: 'neutral' } as const;

export function LinkedHub({ hub }: { hub: NonNullable<HubsStatus['linked']> }): ReactNode {
  const { date, dateTime } = useStore();
  const { name, online, copying, lastHeardAt } = hub;
  const state = online && copying === 'fromCloud' ? 'filling' : freshnessOf(hub);
  const lastHeard = lastHeardAt === null ? texts.never : dateTime(lastHeardAt);
  return (
    <StandingCard
      icon={online ? Server : ServerOff}
      tone={TONES[state]}
      title={name}
      {...texts.states[state]}
    >
      <Facts
        facts={{
          [texts.lastHeard]: online ? texts.now : lastHeard,
          [texts.waiting]: texts.changes(hub.waitingForHub),
          [texts.linkedAt]: date(hub.linkedAt),
          [texts.version]: hub.version,
        }}
      />
    </StandingCard>
  );
}
