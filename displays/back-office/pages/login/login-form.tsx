import { useState, type ReactNode, type SubmitEvent } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { useAction } from '#back-office/api/use-action.ts';
import { PasswordField } from '#back-office/forms/password-field.tsx';
import { Entrance } from '#back-office/layout/entrance.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { useExpectedAtLogin } from '#back-office/session/use-to-login.ts';
import { sessionTexts } from '#back-office/texts/session.ts';
import { Refused } from '#kit/api/request.ts';
import { signIn } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { SignInNotice } from '#pos/waiting/sign-in-notice.tsx';
import { restaurantChoice, sessionApi, type RestaurantChoice } from '#shared/api/session.ts';
import { ChooseRestaurant } from './choose-restaurant.tsx';
import styles from './login-form.module.css';

const texts = sessionTexts.login;

export function LoginForm(): ReactNode {
  usePageTitle(texts.title);
  const expected = useExpectedAtLogin();
  const [query] = useSearchParams();
  const form = useForm(() => ({ username: expected?.username ?? '', password: '' }));
  const [choice, setChoice] = useState<RestaurantChoice | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const { pending, run } = useAction();

  async function enter(): Promise<string> {
    const restaurant =
      form.values.username === expected?.username ? expected.restaurant : query.get('restaurant');
    try {
      return await signIn({ ...form.values, restaurant: restaurant ?? undefined });
    } catch (error) {
      if (error instanceof Refused) setChoice(restaurantChoice.safeParse(error.reply).data ?? null);
      throw error;
    }
  }

  function startOver(): void {
    setFailure(null);
    setChoice(null);
    form.set({ password: '' });
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    setFailure(null);
    if (!form.check(sessionApi.signIn.input, event.currentTarget)) return;
    run(enter, { show: setFailure });
  }

  if (choice) return <ChooseRestaurant {...choice} credentials={form.values} onBack={startOver} />;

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
