import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, NavLink, Outlet, useLocation } from 'react-router-dom';
import { SWRConfig } from 'swr';
import { currentUser, userMay, useSession } from '#kit/api/session.ts';
import { SessionPending } from '#kit/api/signed-in.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { screensApi } from '#shared/api/screens.ts';
import { useRead } from '../api/use-read.ts';
import { HOME, PROFILE } from '../session/landing.ts';
import { useSignOut } from '../session/use-sign-out.ts';
import { homeTexts } from '../texts/home.ts';
import { sessionTexts } from '../texts/session.ts';
import { Brand } from './brand.tsx';
import { Frame } from './frame.tsx';
import styles from './dashboard.module.css';

// Each user reads into a cache of their own, so the next one at this browser sees none of it.
const ownCache = { provider: () => new Map() };

function StoreName(): ReactNode {
  return <Brand name={useRead(screensApi.settings, {}).data?.storeName ?? ''} />;
}

/** Home is left out: signing in leads there anyway, for those who may see it. */
function ToLogin(): ReactNode {
  const { pathname, search } = useLocation();
  const next = pathname.toLowerCase() === HOME ? '' : `?next=${encodeURIComponent(pathname + search)}`;
  return <Navigate to={`/login${next}`} replace />;
}

/** The frame of every page that needs a signed-in user. */
export default function Dashboard(): ReactNode {
  const session = useSession();
  const user = currentUser(session);
  const { leaving, leave } = useSignOut();
  if (session.state === 'signedOut' && !leaving) return <ToLogin />;
  if (!user) return <SessionPending />;

  const link = buttonLook({ tone: 'quiet', size: 'small' });
  const bar = (
    <>
      <StoreName />
      <nav aria-label={homeTexts.navigation} className={styles.links}>
        {userMay(user, SCREEN_SCOPES.home) && (
          <NavLink to={HOME} className={link}>
            {homeTexts.title}
          </NavLink>
        )}
        <NavLink to={PROFILE} className={link}>
          {homeTexts.profile.link}
        </NavLink>
      </nav>
      <Button
        size="small"
        icon={LogOut}
        className={styles.logout}
        aria-label={sessionTexts.logout}
        onClick={leave}
      >
        {sessionTexts.logout}
      </Button>
    </>
  );
  return (
    <SWRConfig key={user.username} value={ownCache}>
      <Frame bar={bar}>
        <Outlet />
      </Frame>
    </SWRConfig>
  );
}
