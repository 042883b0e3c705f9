import { DatabaseBackup } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { useRead } from '#back-office/api/use-read.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { backupsTexts as texts } from '#back-office/texts/backups.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { backupsApi, type BackupStatus, type Restore } from '#shared/api/backups.ts';
import { afterRestore } from '#shared/backups/after-restore.ts';
import { BackupList } from './backup-list.tsx';
import { SecondFolder } from './second-folder.tsx';
import styles from './backups.module.css';

// A backup changes no row, so no topic tells of it.
const REREAD_MS = 3000;

function LastBackup({ lastGood, upToDate, everyMinutes, lastFailure, damaged }: BackupStatus): ReactNode {
  const { dateTime } = useStore();
  const hint = upToDate ? texts.last.upToDate : texts.last.every(everyMinutes);
  return (
    <Card title={texts.last.label}>
      <div className={styles.lines}>
        <p className={styles.path}>{lastGood ? dateTime(lastGood.takenAt) : texts.last.none}</p>
        {damaged ? (
          <p className={styles.problem} role="alert">
            <strong>{texts.damaged.title}</strong>
            {texts.damaged.text}
          </p>
        ) : (
          <p className={styles.soft}>{hint}</p>
        )}
        {lastFailure && (
          <p className={styles.problem} role="alert">
            {texts.failed(dateTime(lastFailure.at), lastFailure.message)}
          </p>
        )}
      </div>
    </Card>
  );
}

function LastRestore({ restore }: { restore: Restore }): ReactNode {
  const { dateTime } = useStore();
  return (
    <Card title={texts.restore.done(dateTime(restore.restoredAt))}>
      <ul className={styles.lines}>
        {afterRestore(restore, dateTime).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </Card>
  );
}

function Kept({ status }: { status: BackupStatus }): ReactNode {
  const howToRestore = status.restoreCommand && (
    <Card title={texts.restore.title} hint={texts.restore.steps}>
      <div className={styles.lines}>
        <code className={styles.command}>{status.restoreCommand}</code>
      </div>
    </Card>
  );
  return (
    <>
      <LastBackup {...status} />
      {status.damaged && howToRestore}
      {status.lastRestore && <LastRestore restore={status.lastRestore} />}
      <SecondFolder folder={status.secondFolder} />
      <BackupList backups={status.backups} />
      {!status.damaged && howToRestore}
    </>
  );
}

export default function Backups(): ReactNode {
  const read = useRead(backupsApi.status, {}, { refreshInterval: REREAD_MS });
  const { pending, change } = useChange();
  const isBusy = pending || read.data?.running;
  const backUpNow = read.data?.folder && !read.data.damaged && (
    <Button
      size="small"
      tone="primary"
      icon={DatabaseBackup}
      aria-disabled={isBusy}
      onClick={() => !isBusy && change(() => call(backupsApi.backUpNow, {}))}
    >
      {isBusy ? texts.running : texts.now}
    </Button>
  );
  return (
    <Page title={texts.title} lead={texts.lead} actions={backUpNow}>
      <Loaded read={read}>
        {(status) =>
          status.folder ? <Kept status={status} /> : <Empty icon={DatabaseBackup} {...texts.nothingKept} />
        }
      </Loaded>
    </Page>
  );
}
