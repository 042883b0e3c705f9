import { SignedIn } from '#kit/api/signed-in.tsx';
import { followUpgrades } from '#kit/device/follow-upgrades.ts';
import { keepAwake } from '#kit/device/keep-awake.ts';
import { mount } from '#kit/mount.tsx';
import { RemoteControl } from '#kit/pairing/remote-control.tsx';
import { Toasts } from '#kit/ui/toasts.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { isBetweenSales } from './checkout/checkout.ts';
import { StandAlone } from './frame/stand-alone.tsx';
import { live } from './live.ts';
import { installTill } from './offline/install.ts';
import { SignInNotice } from './waiting/sign-in-notice.tsx';

keepAwake();
installTill();
followUpgrades(live, isBetweenSales);
mount(
  <SignedIn access={[...SCREEN_SCOPES.orders, 'ORDER_STATUS_DISPLAY']} whileUnpaired={<SignInNotice />}>
    <StandAlone />
    <RemoteControl live={live} mayReload={isBetweenSales} />
    <Toasts />
  </SignedIn>,
);
