import { KeyRound, Server } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '#back-office/api/use-action.ts';
import { Conflicts } from '#back-office/cloud-link/conflicts.tsx';
import { Aside, StandingCard } from '#back-office/cloud-link/parts.tsx';
import { useHubs } from '#back-office/cloud-link/reads.ts';
import { hubTexts as texts } from '#back-office/texts/cloud-link.ts';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page, Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { hubsApi, type HubsStatus } from '#shared/api/cloud-link.ts';
import { ChangeHubDialog, WaysToChange, type HubChange } from './change-hub.tsx';
import { FormerHubs } from './former-hubs.tsx';
import { LinkCodeCard, type LinkCode } from './link-code.tsx';
import { LinkedHub } from './linked-hub.tsx';

/** Changes whenever a hub is linked, even the same one again. */
function latestLinkOf({ linked, former }: HubsStatus): number {
  return Math.max(linked?.linkedAt ?? 0, ...former.map(({ linkedAt }) => linkedAt));
}

function Hubs({ status }: { status: HubsStatus }): ReactNode {
  const { linked, former, isOwner } = status;
  const [issued, setIssued] = useState<(LinkCode & { afterLink: number }) | null>(null);
  const [change, setChange] = useState<HubChange | null>(null);
  const { pending, run } = useAction();
  const unused = issued?.afterLink === latestLinkOf(status) ? issued : null;

  async function issueCode(): Promise<{ message: string }> {
    const reply = await call(hubsApi.linkCode, {});
    setIssued({ ...reply, afterLink: latestLinkOf(status) });
    return reply;
  }
  const getCode = (): void => run(async () => (await issueCode()).message);

  return (
    <>
      {unused && (
        <LinkCodeCard
          key={unused.code}
          issued={unused}
          title={linked ? texts.code.replacing : texts.code.title}
          onRenew={getCode}
          onHide={() => setIssued(null)}
        />
      )}
      {linked && <LinkedHub hub={linked} />}
      {!linked && !unused && (
        <StandingCard icon={Server} tone="neutral" title={texts.none.title} text={texts.none.text}>
          {isOwner && (
            <Toolbar>
              <Button tone="primary" size="small" icon={KeyRound} aria-disabled={pending} onClick={getCode}>
                {texts.none.getCode}
              </Button>
            </Toolbar>
          )}
        </StandingCard>
      )}
      <Conflicts />
      {linked && isOwner && <WaysToChange onChoose={(way) => setChange({ way, hub: linked })} />}
      {former.length > 0 && (
        <FormerHubs hubs={former} onRevoke={isOwner ? (hub) => setChange({ way: 'revoke', hub }) : null} />
      )}
      {!isOwner && <Aside>{texts.ownerOnly}</Aside>}
      {change && <ChangeHubDialog {...change} issueCode={issueCode} onClose={() => setChange(null)} />}
    </>
  );
}

export default function Hub(): ReactNode {
  return (
    <Page title={texts.title} lead={texts.lead}>
      <Loaded read={useHubs()}>{(status) => <Hubs status={status} />}</Loaded>
    </Page>
  );
}
