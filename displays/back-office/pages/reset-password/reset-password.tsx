import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { EntranceForm } from '#back-office/forms/entrance-form.tsx';
import { PasswordField } from '#back-office/forms/password-field.tsx';
import { Entrance } from '#back-office/layout/entrance.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { useToLogin } from '#back-office/session/use-to-login.ts';
import { sessionTexts } from '#back-office/texts/session.ts';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import { call } from '#kit/api/call.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { useForm } from '#kit/ui/use-form.ts';
import { passwordResetApi } from '#shared/api/password-reset.ts';

const texts = sessionTexts.reset;
const ASK = '/forgot-password';

export default function ResetPassword(): ReactNode {
  usePageTitle(texts.title);
  const token = useSearchParams()[0].get('token');
  const form = useForm(() => ({ password: '' }));
  const toLogin = useToLogin();

  if (!token) {
    return (
      <Entrance>
        <PageHeading title={texts.noToken} lead={texts.noTokenLead} />
        <Link to={ASK} className={buttonLook({ tone: 'primary' })}>
          {texts.askAgain}
        </Link>
      </Entrance>
    );
  }

  const reset = async (): Promise<string> => {
    const { message, ...who } = await call(passwordResetApi.reset, { token, ...form.values });
    await toLogin(who);
    return message;
  };
  return (
    <Entrance footer={<Link to={ASK}>{texts.askAgain}</Link>}>
      <PageHeading title={texts.title} lead={texts.lead} />
      <EntranceForm
        submitLabel={texts.submit}
        check={(element) => form.check(passwordResetApi.reset.input, element)}
        send={reset}
        fallback={sessionTexts.byMail.failed}
      >
        <PasswordField
          label={texts.password}
          hint={setUpTexts.account.passwordHint}
          autoComplete="new-password"
          required
          autoFocus
          {...form.field('password')}
        />
      </EntranceForm>
    </Entrance>
  );
}
