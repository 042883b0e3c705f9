import { CircleCheck, RefreshCw, ScanEye, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { pairedScreenTexts as texts } from '#back-office/texts/paired-screens.ts';
import { CardItem } from '#back-office/ui/card.tsx';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { pairedScreensApi, type PairedScreen } from '#shared/api/paired-screens.ts';
import { EntryActions, type EditorProps } from '../list-actions.tsx';
import styles from '../device-card.module.css';

const REMOTE_ACTIONS = [
  { label: texts.identify, icon: ScanEye, endpoint: pairedScreensApi.identify },
  { label: texts.reload, icon: RefreshCw, endpoint: pairedScreensApi.reload },
];

function RenameDialog({ entry, onClose }: EditorProps<PairedScreen>): ReactNode {
  const form = useForm(() => ({ id: entry?.id ?? '', name: entry?.name ?? '' }));
  return (
    <FormDialog
      title={texts.rename}
      width="narrow"
      check={(element) => form.check(pairedScreensApi.rename.input, element)}
      save={() => call(pairedScreensApi.rename, form.values)}
      onClose={onClose}
    >
      <TextField label={texts.name} autoFocus {...form.field('name')} />
    </FormDialog>
  );
}

function purposeOf({ role, till }: PairedScreen): string {
  if (!till) return texts.roles[role].label;
  return role === 'pos' ? texts.tillNamed(till.letter) : texts.follows(till.letter);
}

export function ScreenCard({ screen }: { screen: PairedScreen }): ReactNode {
  const { id, name, device, online, lastSeenAt } = screen;
  const { dateTime } = useStore();
  const { change } = useChange();
  return (
    <CardItem className={styles.device}>
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p>{purposeOf(screen)}</p>
        <p>{device}</p>
      </div>
      <Toolbar>
        <Badge tone={online ? 'good' : 'warn'} icon={online ? CircleCheck : Unplug}>
          {online ? texts.online : texts.lastSeen(dateTime(lastSeenAt))}
        </Badge>
      </Toolbar>
      <div className={styles.actions}>
        <Toolbar>
          {REMOTE_ACTIONS.map(({ label, icon, endpoint }) => (
            <Button
              key={label}
              size="small"
              icon={icon}
              aria-label={texts.onNamed(label, name)}
              disabled={!online}
              onClick={() => change(() => call(endpoint, { id }))}
            >
              {label}
            </Button>
          ))}
        </Toolbar>
        <EntryActions
          entry={screen}
          name={name}
          editor={RenameDialog}
          texts={{ delete: texts.remove, deleteDetail: texts.removeDetail }}
          remove={() => call(pairedScreensApi.remove, { id })}
        />
      </div>
    </CardItem>
  );
}
