import type { ReactNode } from 'react';
import { Aside, Entry } from '#back-office/cloud-link/parts.tsx';
import { useStore } from '#back-office/shell/store-context.ts';
import { hubTexts } from '#back-office/texts/cloud-link.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import type { HubView } from '#shared/api/cloud-link.ts';

const texts = hubTexts.former;

/** Null for a user who may not. */
type OnRevoke = ((hub: HubView) => void) | null;

function FormerHub({ hub, onRevoke }: { hub: HubView; onRevoke: OnRevoke }): ReactNode {
  const { date, dateTime } = useStore();
  const { name, standing, linkedAt, retiredAt, lastHeardAt, handedIn } = hub;
  const isRevoked = standing === 'revoked';
  const unsent = isRevoked ? texts.notTaken : texts.notHandedIn;
  const times = [
    texts.served(date(linkedAt), date(retiredAt ?? linkedAt)),
    lastHeardAt !== null && texts.lastHeard(dateTime(lastHeardAt)),
  ];
  const revoke = onRevoke && !isRevoked && (
    <Button size="small" aria-label={hubTexts.revoke.named(name)} onClick={() => onRevoke(hub)}>
      {hubTexts.revoke.label}
    </Button>
  );
  return (
    <Entry action={revoke}>
      <h3>
        <bdi>{name}</bdi>
        <Badge tone={isRevoked ? 'bad' : 'neutral'}>{texts.standings[standing]}</Badge>
      </h3>
      <p>
        {handedIn ? texts.handedIn : unsent} {isRevoked && texts.changePasswords}
      </p>
      <Aside>{times.filter(Boolean).join(' · ')}</Aside>
    </Entry>
  );
}

export function FormerHubs({ hubs, onRevoke }: { hubs: readonly HubView[]; onRevoke: OnRevoke }): ReactNode {
  return (
    <Card title={texts.title} flush>
      <ul>
        {hubs.map((hub) => (
          <FormerHub key={hub.id} {...{ hub, onRevoke }} />
        ))}
      </ul>
    </Card>
  );
}
