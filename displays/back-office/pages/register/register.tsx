import type { ReactNode } from 'react';
import { Link, Navigate, useNavigate } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { FROM_CLOUD } from '#back-office/cloud-link/paths.ts';
import { Entrance } from '#back-office/layout/entrance.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { PageFailed } from '#back-office/layout/root.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { HOME } from '#back-office/session/landing.ts';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import { SessionPending } from '#kit/api/signed-in.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { SetUpSteps } from './set-up-steps.tsx';

function AlreadySetUp(): ReactNode {
  const texts = setUpTexts.done;
  usePageTitle(texts.title);
  return (
    <Entrance>
      <PageHeading title={texts.title} lead={texts.lead} />
      <Link to="/login" className={buttonLook({ tone: 'primary' })}>
        {texts.login}
      </Link>
    </Entrance>
  );
}

export default function Register(): ReactNode {
  const navigate = useNavigate();
  // Not read again behind the owner's back: a new answer would take the form away with what is typed in it.
  const { data, error, mutate } = useRead(
    signUpApi.status,
    {},
    { revalidateOnFocus: false, revalidateOnReconnect: false },
  );

  async function finish(): Promise<void> {
    await navigate(HOME, { replace: true });
    await mutate({ needsSetup: false, needsCode: false, role: 'hub', filling: false }, { revalidate: false });
  }

  if (!data) return error ? <PageFailed /> : <SessionPending />;
  if (data.filling) return <Navigate to={FROM_CLOUD} replace />;
  return data.needsSetup ? <SetUpSteps needsCode={data.needsCode} onDone={finish} /> : <AlreadySetUp />;
}
