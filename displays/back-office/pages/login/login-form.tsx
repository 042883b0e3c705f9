import { useState, type ReactNode, type SubmitEvent } from 'react';
import { Link } from 'react-router-dom';
import { useAction } from '#back-office/api/use-action.ts';
import { PasswordField } from '#back-office/forms/password-field.tsx';
import { useForm } from '#back-office/forms/use-form.ts';
import { Entrance } from '#back-office/layout/entrance.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { sessionTexts } from '#back-office/texts/session.ts';
import { signIn } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { SignInNotice } from '#pos/waiting/sign-in-notice.tsx';
import { sessionApi } from '#shared/api/session.ts';
import styles from './login-form.module.css';

const texts = sessionTexts.login;

export function LoginForm(): ReactNode {
  usePageTitle(texts.title);
  const form = useForm(() => ({ username: '', password: '' }));
  const [failure, setFailure] = useState<string | null>(null);
  const { pending, run } = useAction();

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    setFailure(null);
    if (!form.check(sessionApi.signIn.input, event.currentTarget)) return;
    run(() => signIn(form.values), { show: setFailure });
  }

  const footer = (
    <>
      {texts.newHere} <Link to="/register">{texts.register}</Link>
    </>
  );
  return (
    <Entrance footer={footer}>
      <PageHeading title={texts.title} lead={texts.lead} />
      <form className={styles.form} noValidate onSubmit={submit}>
        <SignInNotice />
        <TextField
          label={texts.username}
          type="email"
          autoComplete="username"
          required
          autoFocus
          {...form.field('username')}
        />
        <PasswordField
          label={texts.password}
          autoComplete="current-password"
          required
          {...form.field('password')}
        />
        {failure && <Problem>{failure}</Problem>}
        <Button type="submit" tone="primary" className={styles.submit} aria-disabled={pending}>
          {texts.submit}
        </Button>
        <Link to="/forgot-password" className={styles.forgot}>
          {texts.forgot}
        </Link>
      </form>
    </Entrance>
  );
}
