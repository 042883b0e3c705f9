import { Inbox } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Banner } from '#kit/ui/banner.tsx';
import { startOutbox, useOutbox } from '../outbox/till-outbox.ts';
import { texts } from '../texts.ts';

/** For the sign-in page of a browser that is also a till. */
export function SignInNotice(): ReactNode {
  const count = useOutbox(({ waiting }) => waiting?.length ?? 0);
  useEffect(startOutbox, []);
  if (count === 0) return null;
  return (
    <Banner tone="warn" icon={Inbox}>
      {texts.waiting.signIn(count)}
    </Banner>
  );
}
