import type { ReactNode } from 'react';
import { PinField } from '#back-office/forms/pin-field.tsx';
import { pinTexts as texts } from '#back-office/texts/pins.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { useForm } from '#kit/ui/use-form.ts';
import { pinsApi } from '#shared/api/pins.ts';
import type { User } from '#shared/api/users.ts';
import styles from './users.module.css';

interface PinDialogProps {
  user: User;
  /** Whether the tills lock already. */
  locking: boolean;
  onClose: () => void;
}

export function PinDialog({ user, locking, onClose }: PinDialogProps): ReactNode {
  const form = useForm(() => ({ pin: '' }));
  return (
    <FormDialog
      title={user.hasPin ? texts.change : texts.set}
      width="narrow"
      check={(element) => form.check(pinsApi.set.input, element)}
      save={() => call(pinsApi.set, { username: user.username, ...form.values })}
      onClose={onClose}
    >
      <p className={styles.soft}>
        {texts.setDetail(user.name)} {!locking && texts.firstPin}
      </p>
      <PinField {...form.field('pin')} />
    </FormDialog>
  );
}
