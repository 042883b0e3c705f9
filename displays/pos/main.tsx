import { SignedIn } from '#kit/api/signed-in.tsx';
import { followUpgrades } from '#kit/device/follow-upgrades.ts';
import { keepAwake } from '#kit/device/keep-awake.ts';
import { mount } from '#kit/mount.tsx';
import { Toasts } from '#kit/ui/toasts.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { isBetweenSales } from './checkout/checkout.ts';
import { StandAlone } from './frame/stand-alone.tsx';
import { live } from './live.ts';
import { installTill } from './offline/install.ts';

keepAwake();
installTill();
followUpgrades(live, isBetweenSales);
mount(
  <SignedIn access={[...SCREEN_SCOPES.orders, 'ORDER_STATUS_DISPLAY']}>
    <StandAlone />
    <Toasts />
  </SignedIn>,
);
