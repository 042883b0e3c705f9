import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { refreshSession, userMay, useUser } from '#kit/api/session.ts';
import { Loading } from '#kit/ui/placard.tsx';
import type { Access } from '#shared/access/scopes.ts';
import { landingOf } from './landing.ts';

/** Goes to an address that may belong to another app, and so needs a page load. */
export function Leave({ to }: { to: string }): ReactNode {
  useEffect(() => location.replace(to), [to]);
  return <Loading />;
}

export function ToLanding(): ReactNode {
  return <Navigate to={landingOf(useUser())} replace />;
}

/** The stored user may be older than a change to their scopes, so the hub is asked before anyone is turned away. */
function TurnAway(): ReactNode {
  const [asked, setAsked] = useState(false);
  useEffect(() => void refreshSession().then(() => setAsked(true)), []);
  return asked ? <Navigate to="/no-access" replace /> : <Loading />;
}

/** Guards the routes beneath it. */
export function Needs({ access }: { access: Access }): ReactNode {
  return userMay(useUser(), access) ? <Outlet /> : <TurnAway />;
}
