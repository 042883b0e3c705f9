import type { ReactNode } from 'react';
import { PasswordField } from '#back-office/forms/password-field.tsx';
import { userTexts as texts } from '#back-office/texts/users.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { useForm } from '#kit/ui/use-form.ts';
import { usersApi, type User } from '#shared/api/users.ts';
import styles from './users.module.css';

export function PasswordDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const form = useForm(() => ({ password: '' }));
  return (
    <FormDialog
      title={texts.resetPassword}
      width="narrow"
      check={(element) => form.check(usersApi.resetPassword.input, element)}
      save={() => call(usersApi.resetPassword, { username: user.username, ...form.values })}
      onClose={onClose}
    >
      <p className={styles.soft}>{texts.resetDetail(user.name)}</p>
      <PasswordField
        label={texts.newPassword}
        autoFocus
        autoComplete="new-password"
        hint={texts.passwordHint}
        {...form.field('password')}
      />
    </FormDialog>
  );
}
