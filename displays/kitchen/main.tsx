import { lazy, Suspense } from 'react';
import { mountUnattended } from '#kit/mount-unattended.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { live } from './kitchen-feed.ts';
import { KitchenScreen } from './kitchen-screen.tsx';
import { toasts } from './show-failure.ts';

const Toasts = lazy(async () => ({ default: (await toasts).Toasts }));

mountUnattended(
  { access: SCREEN_SCOPES.kitchen, live, mayReload: () => !document.querySelector('[aria-busy="true"]') },
  <>
    <KitchenScreen />
    <Suspense>
      <Toasts />
    </Suspense>
  </>,
);
