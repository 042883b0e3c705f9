import { lazy, Suspense } from 'react';
import { mountUnattended } from '#kit/mount-unattended.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { live } from './kitchen-feed.ts';
import { KitchenScreen } from './kitchen-screen.tsx';
import { toasts } from './show-failure.ts';
import { taps } from './taps.ts';

const Toasts = lazy(async () => ({ default: (await toasts).Toasts }));

mountUnattended(
  { access: SCREEN_SCOPES.kitchen, live, mayReload: () => taps.useTaps.getState().waiting.length === 0 },
  <>
    <KitchenScreen />
    <Suspense>
      <Toasts />
    </Suspense>
  </>,
);
