import { Archive, Database } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { WAYS } from '#back-office/health/problems.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { healthTexts } from '#back-office/texts/health.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { backupsApi, type BackupStatus } from '#shared/api/backups.ts';
import type { Trouble } from '#shared/api/troubles.ts';
import { CardLink, REREAD_MS, Row, Rows, TroubleBadge } from './rows.tsx';

const texts = healthTexts.data;

function LastBackup({ status }: { status: BackupStatus }): ReactNode {
  const { folder, lastGood, upToDate, secondFolder } = status;
  const { dateTime } = useStore();
  if (!lastGood) return folder ? texts.noBackup : texts.notKept;
  const copiedAt = secondFolder?.onSameDisk ? null : secondFolder?.lastCopyAt;
  return (
    <>
      <p>{[dateTime(lastGood.takenAt), upToDate && texts.upToDate].filter(Boolean).join(' · ')}</p>
      <p>{copiedAt ? texts.secondCopy(dateTime(copiedAt)) : texts.oneDisk}</p>
    </>
  );
}

export function DataCard({ troubles }: { troubles: readonly Trouble[] }): ReactNode {
  const read = useRead(backupsApi.status, {}, { topics: ['troubles'], refreshInterval: REREAD_MS });
  return (
    <Card title={texts.title} actions={<CardLink to={WAYS.backups.path}>{texts.manage}</CardLink>} flush>
      <Loaded read={read}>
        {(status) => {
          const isJudged = status.lastGood !== null || troubles.some(({ kind }) => kind === 'backups');
          return (
            <Rows>
              <Row
                icon={Database}
                title={healthTexts.problems.database}
                state={<TroubleBadge troubles={troubles} kind="database" />}
              >
                {status.damaged ? texts.damaged : texts.sound}
              </Row>
              <Row
                icon={Archive}
                title={texts.lastBackup}
                state={isJudged && <TroubleBadge troubles={troubles} kind="backups" />}
              >
                <LastBackup status={status} />
              </Row>
            </Rows>
          );
        }}
      </Loaded>
    </Card>
  );
}
