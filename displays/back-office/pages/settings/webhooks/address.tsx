import { useState, type ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { webhookTexts as texts } from '#back-office/texts/webhooks.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { webhookForm, webhooksApi, type WebhookSettings } from '#shared/api/webhooks.ts';
import styles from './webhooks.module.css';

type Webhook = WebhookSettings['webhooks'][number];

function AddressDialog({ event, url, onClose }: Webhook & { onClose: () => void }): ReactNode {
  const form = useForm(() => ({ event, url: url ?? '' }));
  return (
    <FormDialog
      title={texts.events[event].title}
      check={(element) => form.check(webhookForm, element)}
      save={() => call(webhooksApi.update, form.values)}
      onClose={onClose}
    >
      <TextField
        label={texts.address}
        hint={texts.addressHint}
        type="url"
        placeholder="https://"
        autoComplete="off"
        autoFocus
        {...form.field('url')}
      />
    </FormDialog>
  );
}

export function Address({ event, url }: Webhook): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const { change } = useChange();
  const { title, hint } = texts.events[event];
  const edit = url ? texts.change : texts.setUp;
  return (
    <li className={styles.address}>
      <div>
        <h3>
          {title} <Badge tone={url ? 'good' : 'neutral'}>{url ? texts.on : texts.off}</Badge>
        </h3>
        <p className={styles.soft}>{hint}</p>
        {url && <code>{url}</code>}
      </div>
      <Toolbar>
        {url && (
          <Button
            size="small"
            aria-label={texts.named(texts.test, title)}
            onClick={() => change(() => call(webhooksApi.test, { event }))}
          >
            {texts.test}
          </Button>
        )}
        <Button size="small" aria-label={texts.named(edit, title)} onClick={() => setEditing(true)}>
          {edit}
        </Button>
      </Toolbar>
      {isEditing && <AddressDialog event={event} url={url} onClose={() => setEditing(false)} />}
    </li>
  );
}
