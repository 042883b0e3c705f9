import { useState, type ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { backupsTexts } from '#back-office/texts/backups.ts';
import { Card } from '#back-office/ui/card.tsx';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { useUser } from '#kit/api/session.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { backupsApi, type SecondFolderStatus } from '#shared/api/backups.ts';
import styles from './backups.module.css';

const texts = backupsTexts.second;

function ChooseFolder({ current, onClose }: { current: string; onClose: () => void }): ReactNode {
  const [path, setPath] = useState(current);
  return (
    <FormDialog title={texts.title} save={() => call(backupsApi.setSecondFolder, { path })} onClose={onClose}>
      <TextField
        label={texts.field}
        hint={texts.fieldHint}
        value={path}
        onChange={(event) => setPath(event.target.value)}
        autoCapitalize="off"
        spellCheck={false}
        autoFocus
      />
    </FormDialog>
  );
}

function FolderState({ path, state, problem, onSameDisk, lastCopyAt }: SecondFolderStatus): ReactNode {
  const { dateTime } = useStore();
  const holds = lastCopyAt === null ? texts.empty : texts.holds(dateTime(lastCopyAt));
  return (
    <>
      <p className={styles.path}>
        <bdi>{path}</bdi>
        <Badge tone={state === 'ok' ? 'good' : 'bad'}>{texts.states[state]}</Badge>
      </p>
      <p className={styles.soft}>{state === 'missing' ? texts.missing : holds}</p>
      {problem && <p className={styles.problem}>{texts.failing(problem)}</p>}
      {onSameDisk && <p className={styles.problem}>{texts.sameDisk}</p>}
    </>
  );
}

export function SecondFolder({ folder }: { folder: SecondFolderStatus | null }): ReactNode {
  const isAdmin = useUser()?.role === 'admin';
  const [isChoosing, setChoosing] = useState(false);
  const { change } = useChange();
  return (
    <Card title={texts.title} hint={texts.hint}>
      <div className={styles.lines}>
        {folder ? <FolderState {...folder} /> : <p>{texts.none}</p>}
        {isAdmin && (
          <Toolbar>
            <Button size="small" onClick={() => setChoosing(true)}>
              {folder ? texts.change : texts.choose}
            </Button>
            {folder && (
              <Button
                size="small"
                onClick={() => change(() => call(backupsApi.setSecondFolder, { path: null }))}
              >
                {texts.stop}
              </Button>
            )}
          </Toolbar>
        )}
      </div>
      {isChoosing && <ChooseFolder current={folder?.path ?? ''} onClose={() => setChoosing(false)} />}
    </Card>
  );
}
