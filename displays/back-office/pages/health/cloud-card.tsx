import type { ReactNode } from 'react';
import { cloudStateOf } from '#back-office/cloud-link/cloud-state.ts';
import { useCloudStatus } from '#back-office/cloud-link/reads.ts';
import { WAYS } from '#back-office/health/problems.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { cloudTexts as texts } from '#back-office/texts/cloud-link.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { CardLink, Row, Rows } from './rows.tsx';

/** Only for a linked hub. */
export function CloudCard(): ReactNode {
  const { dateTime } = useStore();
  const { data: status } = useCloudStatus();
  if (status?.standing !== 'linked') return null;
  const { icon, tone, badge, text } = cloudStateOf(status);
  const { lastSyncedAt, pending } = status;
  return (
    <Card title={texts.title} actions={<CardLink to={WAYS.cloud.path}>{WAYS.cloud.label}</CardLink>} flush>
      <Rows>
        <Row icon={icon} title={texts.linked} state={<Badge tone={tone}>{badge}</Badge>}>
          <p>{text}</p>
          <p>{texts.health.facts(lastSyncedAt === null ? null : dateTime(lastSyncedAt), pending)}</p>
        </Row>
      </Rows>
    </Card>
  );
}
