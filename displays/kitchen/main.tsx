import { mountUnattended } from '#kit/mount-unattended.tsx';
import { Toasts } from '#kit/ui/toasts.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { live } from './kitchen-feed.ts';
import { KitchenScreen } from './kitchen-screen.tsx';

mountUnattended(
  SCREEN_SCOPES.kitchen,
  live,
  <>
    <KitchenScreen />
    <Toasts />
  </>,
);
