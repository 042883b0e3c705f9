import type { ReactNode } from 'react';
import * as z from 'zod';
import { PasswordField } from '#back-office/forms/password-field.tsx';
import { accountTexts } from '#back-office/texts/account.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { useForm } from '#kit/ui/use-form.ts';
import { accountApi } from '#shared/api/account.ts';
import styles from './profile.module.css';

const texts = accountTexts.password;

const schema = accountApi.changePassword.input
  .extend({ repeated: z.string() })
  .refine(({ password, repeated }) => password === repeated, { path: ['repeated'], error: texts.differs });

export function ChangePassword({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm(() => ({ currentPassword: '', password: '', repeated: '' }));
  const { currentPassword, password } = form.values;
  return (
    <FormDialog
      title={texts.title}
      check={(element) => form.check(schema, element)}
      save={() => call(accountApi.changePassword, { currentPassword, password })}
      onClose={onClose}
    >
      <PasswordField
        label={texts.current}
        autoComplete="current-password"
        autoFocus
        {...form.field('currentPassword')}
      />
      <PasswordField label={texts.next} autoComplete="new-password" {...form.field('password')} />
      <PasswordField label={texts.repeated} autoComplete="new-password" {...form.field('repeated')} />
      <p className={styles.effect}>{texts.effect}</p>
    </FormDialog>
  );
}
