import type { ReactNode } from 'react';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { ScreenLinks } from '#back-office/screens/screen-links.tsx';
import { homeTexts } from '#back-office/texts/home.ts';
import { userMay, useUser } from '#kit/api/session.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { SampleOffer } from './sample-offer.tsx';

export default function Home(): ReactNode {
  usePageTitle(homeTexts.title);
  const user = useUser();
  if (!user) return null;
  return (
    <>
      <PageHeading title={homeTexts.greeting(user.name)} lead={homeTexts.lead} />
      {userMay(user, signUpApi.addSample.access) && <SampleOffer />}
      <ScreenLinks />
    </>
  );
}
