import { WifiOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { LAPSED_PAGE } from '#shared/access/lapse.ts';
import type { Access } from '#shared/access/scopes.ts';
import { PairingScreen } from '../pairing/pairing-screen.tsx';
import { texts } from '../texts.ts';
import { Loading, Placard } from '../ui/placard.tsx';
import { screenAtThisAddress } from './app-role.ts';
import { servedBy } from './served-by.ts';
import { currentUser, refreshSession, userMay, useSession } from './session.ts';
import { andBackHere, signInAddress } from './sign-in-address.ts';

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

interface SignedInProps {
  access: Access;
  /** Shown under the pairing code. */
  whileUnpaired?: ReactNode;
  children: ReactNode;
}

/** Guards a stand-alone screen. At a hub it asks to be paired, unless a person was using it, who signs in again. */
export function SignedIn({ access, whileUnpaired, children }: SignedInProps): ReactNode {
  useSessionCheck();
  const session = useSession();
  const user = currentUser(session);
  const allowed = userMay(user, access);
  const [wasPersons, setWasPersons] = useState(false);
  if (user && wasPersons !== !user.screen) setWasPersons(!user.screen);
  const role = servedBy === 'hub' && session.state === 'signedOut' && !wasPersons && screenAtThisAddress();

  useEffect(() => {
    if (session.state === 'signedOut' && !role) {
      location.replace(signInAddress());
    } else if (session.state === 'signedIn' && !allowed) {
      // The stored user may be older than the cookie, or than a change to their scopes.
      void refreshSession().then(() => userMay(currentUser(), access) || location.replace('/no-access'));
    }
  }, [session.state, role, allowed, access]);

  const lapsed = user?.lapsed;
  useEffect(() => {
    if (lapsed)
      void refreshSession().then(() => currentUser()?.lapsed && location.replace(andBackHere(LAPSED_PAGE)));
  }, [lapsed]);

  if (role) return <PairingScreen role={role}>{whileUnpaired}</PairingScreen>;
  return allowed ? children : <SessionPending />;
}
