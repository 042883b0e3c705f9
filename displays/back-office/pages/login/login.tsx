import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { FROM_CLOUD } from '#back-office/cloud-link/paths.ts';
import { Leave, ToLanding } from '#back-office/session/guards.tsx';
import { returnAddress } from '#back-office/session/landing.ts';
import { refreshSession, useSession } from '#kit/api/session.ts';
import { SessionPending } from '#kit/api/signed-in.tsx';
import { signUpApi } from '#shared/api/sign-up.ts';
import { LoginForm } from './login-form.tsx';

export default function Login(): ReactNode {
  const { state } = useSession();
  const [query] = useSearchParams();
  const setUp = useRead(signUpApi.status, {});
  // Leaving on a stored user whose session has ended would come back here, to an emptied form.
  const [checked, setChecked] = useState(false);
  useEffect(() => void refreshSession().then(() => setChecked(true)), []);

  if (state === 'signedIn' && checked) {
    const next = returnAddress(query.get('next'), location.origin);
    return next ? <Leave to={next} /> : <ToLanding />;
  }
  if (state !== 'signedOut' || (!setUp.data && !setUp.error)) return <SessionPending />;
  if (setUp.data?.filling) return <Navigate to={FROM_CLOUD} replace />;
  return setUp.data?.needsSetup ? <Navigate to="/register" replace /> : <LoginForm />;
}
