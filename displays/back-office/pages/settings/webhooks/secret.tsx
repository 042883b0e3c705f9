import { useRef, useState, type ReactNode } from 'react';
import { webhookTexts } from '#back-office/texts/webhooks.ts';
import { Card } from '#back-office/ui/card.tsx';
import { CopyButton } from '#back-office/ui/copy-button.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { SECRET_PREFIX, webhooksApi } from '#shared/api/webhooks.ts';
import styles from './webhooks.module.css';

const texts = webhookTexts.secret;
const HIDDEN = SECRET_PREFIX + '•'.repeat(20);

export function Secret({ secret }: { secret: string }): ReactNode {
  const [isShown, setShown] = useState(false);
  const [isRenewing, setRenewing] = useState(false);
  const source = useRef<HTMLElement>(null);
  return (
    <Card title={texts.title} hint={texts.hint}>
      <div className={styles.secret}>
        <code ref={source}>{isShown ? secret : HIDDEN}</code>
        <Toolbar>
          {isShown && <CopyButton label={texts.title} source={source} />}
          <Button size="small" onClick={() => setShown(!isShown)}>
            {isShown ? texts.hide : texts.show}
          </Button>
          <Button size="small" onClick={() => setRenewing(true)}>
            {texts.renew}
          </Button>
        </Toolbar>
      </div>
      {isRenewing && (
        <ConfirmDialog
          title={texts.renewTitle}
          submitLabel={texts.renew}
          detail={texts.renewDetail}
          save={() => call(webhooksApi.renewSecret, {})}
          onClose={() => setRenewing(false)}
        />
      )}
    </Card>
  );
}
