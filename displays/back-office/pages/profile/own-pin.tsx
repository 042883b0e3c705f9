import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { PasswordField } from '#back-office/forms/password-field.tsx';
import { PinField } from '#back-office/forms/pin-field.tsx';
import { commonTexts } from '#back-office/texts/common.ts';
import { pinTexts as texts } from '#back-office/texts/pins.ts';
import { Card } from '#back-office/ui/card.tsx';
import { ConfirmDialog, FormDialog } from '#back-office/ui/form-dialog.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { pinsApi } from '#shared/api/pins.ts';
import styles from './profile.module.css';

function ChoosePin({ hasPin, onClose }: { hasPin: boolean; onClose: () => void }): ReactNode {
  const form = useForm(() => ({ pin: '', password: '' }));
  return (
    <FormDialog
      title={hasPin ? texts.change : texts.set}
      width="narrow"
      check={(element) => form.check(pinsApi.setOwn.input, element)}
      save={() => call(pinsApi.setOwn, form.values)}
      onClose={onClose}
    >
      <PasswordField
        label={texts.password}
        autoComplete="current-password"
        autoFocus
        {...form.field('password')}
      />
      <PinField autoFocus={false} {...form.field('pin')} />
      {!hasPin && <p className={styles.effect}>{texts.firstPin}</p>}
    </FormDialog>
  );
}

export function OwnPin(): ReactNode {
  const read = useRead(pinsApi.own, {}, { topics: ['staff'] });
  const [task, setTask] = useState<'choose' | 'remove' | null>(null);
  const close = (): void => setTask(null);
  return (
    <Card title={texts.own.title}>
      <Loaded read={read} failed={commonTexts.listFailed}>
        {({ hasPin }) => (
          <div className={styles.offer}>
            <p className={styles.effect}>{hasPin ? texts.own.has : texts.own.lacks}</p>
            <Button size="small" onClick={() => setTask('choose')}>
              {hasPin ? texts.change : texts.set}
            </Button>
            {hasPin && (
              <Button size="small" onClick={() => setTask('remove')}>
                {texts.remove}
              </Button>
            )}
            {task === 'choose' && <ChoosePin hasPin={hasPin} onClose={close} />}
          </div>
        )}
      </Loaded>
      {task === 'remove' && (
        <ConfirmDialog
          title={texts.remove}
          submitLabel={texts.remove}
          warning={texts.own.removeWarning}
          detail={texts.removeDetail}
          save={() => call(pinsApi.removeOwn, {})}
          onClose={close}
        />
      )}
    </Card>
  );
}
