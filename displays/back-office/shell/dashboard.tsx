import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { SWRConfig } from 'swr';
import { currentUser, useSession } from '#kit/api/session.ts';
import { SessionPending } from '#kit/api/signed-in.tsx';
import { HOME } from '../session/landing.ts';
import { useSignOut } from '../session/use-sign-out.ts';
import { Shell } from './shell.tsx';

// Each user reads into a cache of their own, so the next one at this browser sees none of it.
const ownCache = { provider: () => new Map() };

/** Home is left out: signing in leads there anyway, for those who may see it. */
function ToLogin(): ReactNode {
  const { pathname, search } = useLocation();
  const next = pathname.toLowerCase() === HOME ? '' : `?next=${encodeURIComponent(pathname + search)}`;
  return <Navigate to={`/login${next}`} replace />;
}

/** Around every page that needs a signed-in user. */
export default function Dashboard(): ReactNode {
  const session = useSession();
  const user = currentUser(session);
  const { leaving, leave } = useSignOut();
  if (session.state === 'signedOut' && !leaving) return <ToLogin />;
  if (!user) return <SessionPending />;
  return (
    <SWRConfig key={user.username} value={ownCache}>
      <Shell user={user} signOut={leave} />
    </SWRConfig>
  );
}
