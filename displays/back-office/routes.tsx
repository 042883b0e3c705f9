import type { ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { SessionPending } from '#kit/api/signed-in.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { PageFailed, Root } from './layout/root.tsx';
import { OpenOrders, OpenScreen } from './pages/open-screen/open-screen.tsx';
import { Needs, ToLanding } from './session/guards.tsx';

/** A page is downloaded when it is first opened. */
function page(load: () => Promise<{ default: ComponentType }>): RouteObject['lazy'] {
  return async () => ({ Component: (await load()).default });
}

const dashboard: RouteObject[] = [
  { index: true, element: <ToLanding /> },
  {
    element: <Needs access={SCREEN_SCOPES.home} />,
    children: [{ path: 'home', lazy: page(() => import('./pages/home/home.tsx')) }],
  },
  { path: 'profile', lazy: page(() => import('./pages/profile/profile.tsx')) },
  { path: 'pos', element: <OpenScreen screen="till" /> },
  { path: 'orders', element: <OpenOrders /> },
  { path: 'kitchen', element: <OpenScreen screen="kitchen" /> },
];

export const routes: RouteObject[] = [
  {
    Component: Root,
    HydrateFallback: SessionPending,
    ErrorBoundary: PageFailed,
    children: [
      { index: true, element: <Navigate to="/login" replace /> },
      { path: 'login', lazy: page(() => import('./pages/login/login.tsx')) },
      { path: 'register', lazy: page(() => import('./pages/register/register.tsx')) },
      { path: 'forgot-password', lazy: page(() => import('./pages/forgot-password/forgot-password.tsx')) },
      { path: 'no-access', lazy: page(() => import('./pages/no-access/no-access.tsx')) },
      { path: 'screens', lazy: page(() => import('./pages/screens/screens.tsx')) },
      { path: 'dashboard', lazy: page(() => import('./layout/dashboard.tsx')), children: dashboard },
      { path: '*', lazy: page(() => import('./pages/not-found/not-found.tsx')) },
    ],
  },
];
