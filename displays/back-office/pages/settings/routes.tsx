import type { RouteObject } from 'react-router-dom';
import { page } from '#back-office/lazy-page.ts';
import { onlyAt } from '#back-office/only-at.ts';

const details = page(() => import('./details/details.tsx'));

export const settingsRoutes: RouteObject[] = [
  { index: true, lazy: details },
  { path: 'details', lazy: details },
  { path: 'print-settings', lazy: page(() => import('./print/print-settings.tsx')) },
  { path: 'stations', lazy: page(() => import('./stations/stations.tsx')) },
  { path: 'tables', lazy: page(() => import('./tables/tables.tsx')) },
  { path: 'online-booking', lazy: page(() => import('./online-booking/online-booking.tsx')) },
  { path: 'tax-setup', lazy: page(() => import('./taxes/taxes.tsx')) },
  { path: 'payment-types', lazy: page(() => import('./payment-types/payment-types.tsx')) },
  { path: 'website', lazy: page(() => import('./website/landing-page.tsx')) },
  { path: 'website/areas', lazy: page(() => import('./website/dining-areas.tsx')) },
  { path: 'website/testimonials', lazy: page(() => import('./website/testimonials.tsx')) },
  { path: 'website/legal', lazy: page(() => import('./website/legal-pages.tsx')) },
  { path: 'webhooks', lazy: page(() => import('./webhooks/webhooks.tsx')) },
  { path: 'full-service', lazy: page(() => import('./house-rules/house-rules.tsx')) },
  { path: 'go-live', lazy: page(() => import('./go-live/go-live.tsx')) },
  { path: 'menu-items', lazy: page(() => import('./menu/menu-items.tsx')) },
  { path: 'menu-items/categories', lazy: page(() => import('./menu/categories.tsx')) },
  { path: 'menu-items/import', lazy: page(() => import('../imports/import-menu.tsx')) },
  { path: 'menu-items/:id', lazy: page(() => import('./menu/item.tsx')) },
  ...onlyAt(
    'hub',
    { path: 'printers', lazy: page(() => import('./printers/printers.tsx')) },
    { path: 'screens', lazy: page(() => import('./screens/screens.tsx')) },
    { path: 'backups', lazy: page(() => import('./backups/backups.tsx')) },
    { path: 'cloud', lazy: page(() => import('./cloud/cloud.tsx')) },
  ),
  ...onlyAt('cloud', { path: 'hub', lazy: page(() => import('./hub/hub.tsx')) }),
];
