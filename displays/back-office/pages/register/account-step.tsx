import type { ReactNode } from 'react';
import { PasswordField } from '#back-office/forms/password-field.tsx';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import { TextField } from '#kit/ui/field.tsx';
import type { Form } from '#kit/ui/use-form.ts';
import type { Answers } from './set-up.ts';

const texts = setUpTexts.account;

export function AccountStep({ form }: { form: Form<Answers> }): ReactNode {
  return (
    <>
      <TextField
        label={texts.storeName}
        autoComplete="organization"
        required
        autoFocus
        {...form.field('biz_name')}
      />
      <TextField label={texts.name} autoComplete="name" {...form.field('name')} />
      <TextField
        label={texts.username}
        type="email"
        autoComplete="username"
        required
        {...form.field('username')}
      />
      <PasswordField
        label={texts.password}
        hint={texts.passwordHint}
        autoComplete="new-password"
        required
        {...form.field('password')}
      />
    </>
  );
}
