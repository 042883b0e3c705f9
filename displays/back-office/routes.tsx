import { Navigate, type RouteObject } from 'react-router-dom';
import { isServedHere } from '#kit/api/served-by.ts';
import { SessionPending } from '#kit/api/signed-in.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { FROM_CLOUD } from './cloud-link/paths.ts';
import { PageFailed, Root } from './layout/root.tsx';
import { page } from './lazy-page.ts';
import { onlyAt } from './only-at.ts';
import { settingsRoutes } from './pages/settings/routes.tsx';
import { Needs, ToLanding } from './session/guards.tsx';
import { PLACES, type Place } from './shell/places.ts';

/** One of the shell's places, behind its guard. A place of the other role gets a route that matches nothing. */
function at(place: Place, load: Parameters<typeof page>[0], children?: RouteObject[]): RouteObject {
  const { path, access } = place;
  if (!isServedHere(place)) return {};
  return { element: <Needs access={access} />, children: [{ path, lazy: page(load), children }] };
}

const IMPORT_CUSTOMERS: Place = {
  ...PLACES.customers,
  path: `${PLACES.customers.path}/import`,
  access: SCREEN_SCOPES.editCustomers,
};

const dashboard: RouteObject[] = [
  { index: true, element: <ToLanding /> },
  at(PLACES.home, () => import('./pages/home/home.tsx')),
  at(PLACES.profile, () => import('./pages/profile/profile.tsx')),
  at(PLACES.subscription, () => import('./pages/subscription/inactive.tsx')),
  at(PLACES.audit, () => import('./pages/audit/audit.tsx')),
  at(PLACES.reports, () => import('./pages/reports/reports.tsx')),
  at(PLACES.devices, () => import('./pages/devices/devices.tsx')),
  at(PLACES.support, () => import('./pages/support/support.tsx')),
  at(PLACES.pos, () => import('./pages/service/till.tsx')),
  at(PLACES.orders, () => import('./pages/service/orders.tsx')),
  at(PLACES.kitchen, () => import('./pages/service/kitchen.tsx')),
  at(PLACES.inventory, () => import('./pages/inventory/inventory.tsx')),
  at(PLACES.customers, () => import('./pages/customers/customers.tsx')),
  at(IMPORT_CUSTOMERS, () => import('./pages/imports/import-customers.tsx')),
  at(PLACES.enquiries, () => import('./pages/enquiries/enquiries.tsx')),
  at(PLACES.shifts, () => import('./pages/shifts/shifts.tsx')),
  at(PLACES.invoices, () => import('./pages/invoices/invoices.tsx')),
  at(PLACES.reservations, () => import('./pages/reservations/reservations.tsx')),
  at(PLACES.users, () => import('./pages/users/users.tsx')),
  at(PLACES.health, () => import('./pages/health/health.tsx')),
  at(PLACES.settings, () => import('./pages/settings/settings.tsx'), settingsRoutes),
];

export const routes: RouteObject[] = [
  {
    Component: Root,
    HydrateFallback: SessionPending,
    ErrorBoundary: PageFailed,
    children: [
      { index: true, element: <Navigate to="/login" replace /> },
      { path: 'login', lazy: page(() => import('./pages/login/login.tsx')) },
      ...onlyAt(
        'hub',
        { path: 'register', lazy: page(() => import('./pages/register/register.tsx')) },
        { path: 'forgot-password', lazy: page(() => import('./pages/forgot-password/forgot-password.tsx')) },
        { path: 'reset-password', element: <Navigate to="/forgot-password" replace /> },
      ),
      ...onlyAt(
        'cloud',
        { path: 'register', lazy: page(() => import('./pages/register/in-cloud.tsx')) },
        { path: 'forgot-password', lazy: page(() => import('./pages/forgot-password/by-mail.tsx')) },
        { path: 'reset-password', lazy: page(() => import('./pages/reset-password/reset-password.tsx')) },
      ),
      { path: 'no-access', lazy: page(() => import('./pages/no-access/no-access.tsx')) },
      { path: 'success', lazy: page(() => import('./pages/subscription/success.tsx')) },
      { path: 'cancelled-payment', lazy: page(() => import('./pages/subscription/cancelled-payment.tsx')) },
      { path: 'screens', lazy: page(() => import('./pages/screens/screens.tsx')) },
      ...onlyAt(
        'hub',
        { path: 'https', lazy: page(() => import('./pages/https/https.tsx')) },
        { path: FROM_CLOUD, lazy: page(() => import('./pages/register/from-cloud.tsx')) },
      ),
      { path: 'dashboard', lazy: page(() => import('./shell/dashboard.tsx')), children: dashboard },
      { path: '*', lazy: page(() => import('./pages/not-found/not-found.tsx')) },
    ],
  },
];
