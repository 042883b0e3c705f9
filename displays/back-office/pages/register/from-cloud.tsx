import { useState, type ReactNode } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { LinkForm } from '#back-office/cloud-link/link-form.tsx';
import { Entrance } from '#back-office/layout/entrance.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { PageFailed } from '#back-office/layout/root.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { fromCloudTexts as texts } from '#back-office/texts/cloud-link.ts';
import { messageOf } from '#kit/api/request.ts';
import { SessionPending } from '#kit/api/signed-in.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { Loading } from '#kit/ui/placard.tsx';
import { signUpApi } from '#shared/api/sign-up.ts';

// Nobody is signed in yet, so there is no socket to say when the copy is done.
const REREAD_MS = 1000;

/** A new hub's other way to begin: it is linked while empty, and filled from the cloud. */
export default function FromCloud(): ReactNode {
  usePageTitle(texts.title);
  const [wasEmpty, setWasEmpty] = useState(false);
  const [isFilling, setIsFilling] = useState(false);
  const [startsOver, setStartsOver] = useState(false);
  const { data, error, mutate } = useRead(
    signUpApi.status,
    {},
    { refreshInterval: isFilling ? REREAD_MS : 0, dedupingInterval: 0, errorRetryInterval: REREAD_MS },
  );
  if (!data) return error ? <PageFailed /> : <SessionPending />;
  if (data.filling !== isFilling) setIsFilling(data.filling);
  if ((data.needsSetup || data.filling) && !wasEmpty) setWasEmpty(true);

  if (data.filling && !startsOver) {
    const again = (
      <Button size="small" tone="quiet" onClick={() => setStartsOver(true)}>
        {texts.filling.stuck}
      </Button>
    );
    return (
      <Entrance footer={again}>
        <PageHeading title={texts.filling.title} lead={texts.filling.lead} />
        <div>{error ? <Problem>{messageOf(error)}</Problem> : <Loading text={texts.filling.progress} />}</div>
      </Entrance>
    );
  }
  if (data.needsSetup || data.filling) {
    const other = data.filling ? (
      <Button size="small" tone="quiet" onClick={() => setStartsOver(false)}>
        {texts.filling.back}
      </Button>
    ) : (
      <Link to="/register">{texts.newInstead}</Link>
    );
    return (
      <Entrance footer={other}>
        <PageHeading title={texts.title} lead={texts.lead} />
        <LinkForm
          wide
          needsSetupCode={data.needsCode}
          reread={() => mutate()}
          onLinked={() => setStartsOver(false)}
        />
      </Entrance>
    );
  }
  if (!wasEmpty) return <Navigate to="/login" replace />;
  return (
    <Entrance>
      <PageHeading title={texts.done.title} lead={texts.done.lead} />
      <Link to="/login" replace className={buttonLook({ tone: 'primary' })}>
        {texts.done.login}
      </Link>
    </Entrance>
  );
}
