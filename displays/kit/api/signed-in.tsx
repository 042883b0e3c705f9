import { WifiOff } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Access } from '#shared/access/scopes.ts';
import { texts } from '../texts.ts';
import { Loading, Placard } from '../ui/placard.tsx';
import { currentUser, refreshSession, userMay, useSession } from './session.ts';

// Each refresh extends the session, so a screen that stays on is never signed out.
const REFRESH_MS = 6 * 60 * 60 * 1000;
const RETRY_MS = 3000;

/** Asks the server who is signed in, now and from time to time. */
export function useSessionCheck(): void {
  const unreachable = useSession((session) => session.state === 'unreachable');
  useEffect(() => {
    void refreshSession();
    const timer = setInterval(() => void refreshSession(), unreachable ? RETRY_MS : REFRESH_MS);
    return () => clearInterval(timer);
  }, [unreachable]);
}

/** Stands in for a screen until it is known who is signed in. */
export function SessionPending(): ReactNode {
  const unreachable = useSession((session) => session.state === 'unreachable');
  return (
    <main style={{ height: '100%' }}>
      {unreachable ? (
        <Placard icon={WifiOff} level={1} title={texts.unreachableTitle} text={texts.keepsTrying} />
      ) : (
        <Loading />
      )}
    </main>
  );
}

/** Guards a stand-alone screen. Signing in brings the user back to it. */
export function SignedIn({ access, children }: { access: Access; children: ReactNode }): ReactNode {
  useSessionCheck();
  const session = useSession();
  const allowed = userMay(currentUser(session), access);
  useEffect(() => {
    if (session.state === 'signedOut') {
      location.replace(`/login?next=${encodeURIComponent(location.pathname + location.search)}`);
    } else if (session.state === 'signedIn' && !allowed) {
      // The stored user may be older than the cookie, or than a change to their scopes.
      void refreshSession().then(() => userMay(currentUser(), access) || location.replace('/no-access'));
    }
  }, [session.state, allowed, access]);
  return allowed ? children : <SessionPending />;
}
