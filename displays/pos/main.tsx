import { SignedIn } from '#kit/api/signed-in.tsx';
import { keepAwake } from '#kit/device/keep-awake.ts';
import { mount } from '#kit/mount.tsx';
import { Toasts } from '#kit/ui/toasts.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { StandAlone } from './frame/stand-alone.tsx';

keepAwake();
mount(
  <SignedIn access={[...SCREEN_SCOPES.orders, 'ORDER_STATUS_DISPLAY']}>
    <StandAlone />
    <Toasts />
  </SignedIn>,
);
