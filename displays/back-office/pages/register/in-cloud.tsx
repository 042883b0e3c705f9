import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EntranceForm } from '#back-office/forms/entrance-form.tsx';
import { Entrance } from '#back-office/layout/entrance.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { useToLogin } from '#back-office/session/use-to-login.ts';
import { setUpTexts as texts } from '#back-office/texts/set-up.ts';
import { call } from '#kit/api/call.ts';
import { useForm } from '#kit/ui/use-form.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { AccountStep } from './account-step.tsx';
import { firstAnswers } from './set-up.ts';

/** The account alone. Its other answers start as this browser's guesses, and Home offers them again. */
export default function RegisterInCloud(): ReactNode {
  usePageTitle(texts.submit);
  const form = useForm(firstAnswers);
  const toLogin = useToLogin();

  async function register(): Promise<string> {
    const { biz_name, name, username, password, currency, timeZone } = form.values;
    const { message } = await call(signUpApi.signUp, {
      biz_name,
      name,
      username,
      password,
      currency,
      timeZone,
    });
    await toLogin({ username });
    return message;
  }

  const footer = (
    <>
      {texts.haveAccount} <Link to="/login">{texts.signIn}</Link>
    </>
  );
  return (
    <Entrance footer={footer}>
      <PageHeading title={texts.account.title} lead={texts.cloud.lead} />
      <EntranceForm
        submitLabel={texts.submit}
        check={(element) => form.check(signUpApi.signUp.input.in, element)}
        send={register}
        fallback={texts.failed}
      >
        <AccountStep form={form} />
      </EntranceForm>
    </Entrance>
  );
}
