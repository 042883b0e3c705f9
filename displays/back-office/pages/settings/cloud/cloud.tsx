import { BookOpen, ChartColumn, DatabaseBackup, ShieldX, Unlink, Unplug, WifiOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { cloudStateOf } from '#back-office/cloud-link/cloud-state.ts';
import { Conflicts } from '#back-office/cloud-link/conflicts.tsx';
import { LinkForm } from '#back-office/cloud-link/link-form.tsx';
import { Aside, Facts, StandingCard } from '#back-office/cloud-link/parts.tsx';
import { useCloudStatus } from '#back-office/cloud-link/reads.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { cloudTexts as texts } from '#back-office/texts/cloud-link.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page, Toolbar } from '#back-office/ui/page.tsx';
import { useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import type { CloudStatus } from '#shared/api/cloud-link.ts';
import styles from './cloud.module.css';

const GIFTS = [
  { icon: ChartColumn, ...texts.gives.sales },
  { icon: BookOpen, ...texts.gives.menu },
  { icon: DatabaseBackup, ...texts.gives.copy },
  { icon: WifiOff, ...texts.gives.offline },
];

const FORMER_LOOKS = {
  replaced: { icon: Unplug, tone: 'bad' },
  unlinked: { icon: Unlink, tone: 'neutral' },
  revoked: { icon: ShieldX, tone: 'bad' },
} as const;

function WhatLinkingGives(): ReactNode {
  return (
    <Card title={texts.gives.title}>
      <ul className={styles.gifts}>
        {GIFTS.map(({ icon: Icon, title, text }) => (
          <li key={title}>
            <Icon size={20} aria-hidden />
            <strong>{title}</strong>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Standing({ status }: { status: CloudStatus }): ReactNode {
  const { dateTime, notSelling } = useStore();
  const { standing, url, lastSyncedAt, pending, problem } = status;
  if (!standing) return <WhatLinkingGives />;

  const why = problem && <p className={styles.why}>{problem}</p>;
  const facts = {
    [texts.address]: url && (
      <a href={url} target="_blank" rel="noreferrer">
        {url}
      </a>
    ),
    [texts.lastSynced]: lastSyncedAt === null ? texts.never : dateTime(lastSyncedAt),
  };
  if (standing === 'linked') {
    return (
      <StandingCard title={texts.linked} {...cloudStateOf(status)}>
        {why}
        <Facts facts={{ ...facts, [texts.waiting]: texts.changes(pending) }} />
        <Aside>{texts.howToUnlink}</Aside>
      </StandingCard>
    );
  }
  return (
    <StandingCard {...FORMER_LOOKS[standing]} {...texts.former[standing]}>
      {standing !== 'revoked' && pending > 0 && (
        <p className={styles.why}>
          {texts.handingIn(pending)} {problem}
        </p>
      )}
      {standing === 'revoked' && !notSelling && <p className={styles.why}>{texts.stillSells}</p>}
      <Facts facts={facts} />
    </StandingCard>
  );
}

/** Also for a linked hub that is offline: its cloud may have moved, or forgotten it. */
function Linking({ status, reread }: { status: CloudStatus; reread: () => Promise<unknown> }): ReactNode {
  const { link } = texts;
  const { linked, url } = status;
  const [isAskedFor, setAskedFor] = useState(false);
  if (useUser()?.role !== 'admin') return !linked && <Aside>{link.adminOnly}</Aside>;
  if (linked && !isAskedFor) {
    return (
      <Toolbar>
        <Button size="small" tone="quiet" onClick={() => setAskedFor(true)}>
          {texts.relink}
        </Button>
      </Toolbar>
    );
  }
  return (
    <Card title={url ? link.again : link.title} hint={url ? link.againHint : link.hint}>
      <LinkForm url={url ?? undefined} reread={reread} />
    </Card>
  );
}

export default function Cloud(): ReactNode {
  const read = useCloudStatus();
  return (
    <Page title={texts.title} lead={texts.lead}>
      <Loaded read={read}>
        {(status) => (
          <>
            <Standing status={status} />
            <Conflicts />
            {!(status.linked && status.online) && <Linking status={status} reread={() => read.mutate()} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
