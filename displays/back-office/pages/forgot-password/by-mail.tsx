import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'react-router-dom';
import { EntranceForm } from '#back-office/forms/entrance-form.tsx';
import { Entrance } from '#back-office/layout/entrance.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { sessionTexts } from '#back-office/texts/session.ts';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { passwordResetApi } from '#shared/api/password-reset.ts';

const { forgot, byMail: texts, login } = sessionTexts;

export default function ForgotPasswordByMail(): ReactNode {
  usePageTitle(forgot.title);
  const form = useForm(() => ({ username: '' }));
  const [isSent, setSent] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  async function ask(): Promise<string> {
    const { message } = await call(passwordResetApi.ask, form.values);
    flushSync(() => setSent(true));
    heading.current?.focus();
    return message;
  }

  return (
    <Entrance footer={<Link to="/login">{forgot.back}</Link>}>
      {isSent ? (
        <>
          <PageHeading ref={heading} title={texts.sent} lead={texts.sentLead(form.values.username)} />
          <Button onClick={() => setSent(false)}>{texts.again}</Button>
        </>
      ) : (
        <>
          <PageHeading title={forgot.title} lead={texts.lead} />
          <EntranceForm
            submitLabel={texts.submit}
            check={(element) => form.check(passwordResetApi.ask.input, element)}
            send={ask}
            fallback={texts.failed}
          >
            <TextField
              label={login.username}
              type="email"
              autoComplete="username"
              required
              autoFocus
              {...form.field('username')}
            />
          </EntranceForm>
        </>
      )}
    </Entrance>
  );
}
