import type { ReactNode } from 'react';
import type { Work } from '#back-office/api/use-change.ts';
import { Aside, Entry } from '#back-office/cloud-link/parts.tsx';
import { hubTexts as texts } from '#back-office/texts/cloud-link.ts';
import { Card } from '#back-office/ui/card.tsx';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { hubsApi, type HubView } from '#shared/api/cloud-link.ts';
import styles from './hub.module.css';

const WAYS = ['replace', 'unlink', 'revoke'] as const;

export interface HubChange {
  way: (typeof WAYS)[number];
  hub: HubView;
}

/** Each is offered by what has happened, since an owner knows that and not our word for it. */
export function WaysToChange({ onChoose }: { onChoose: (way: HubChange['way']) => void }): ReactNode {
  return (
    <Card title={texts.ways} flush>
      <ul>
        {WAYS.map((way) => (
          <Entry
            key={way}
            action={
              <Button size="small" onClick={() => onChoose(way)}>
                {texts[way].label}
              </Button>
            }
          >
            <h3>{texts[way].when}</h3>
            <Aside>{texts[way].what}</Aside>
          </Entry>
        ))}
      </ul>
    </Card>
  );
}

interface ChangeHubDialogProps extends HubChange {
  issueCode: Work;
  onClose: () => void;
}

export function ChangeHubDialog({ way, hub, issueCode, onClose }: ChangeHubDialogProps): ReactNode {
  const { title, follows, submit } = texts[way];
  return (
    <FormDialog
      title={title(hub.name)}
      submitLabel={submit}
      danger={way !== 'replace'}
      save={way === 'replace' ? issueCode : () => call(hubsApi[way], { id: hub.id })}
      onClose={onClose}
    >
      <ul className={styles.follows}>
        {follows.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </FormDialog>
  );
}
