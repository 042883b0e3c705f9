import { mountUnattended } from '#kit/mount-unattended.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { live, useCart } from './cart-feed.ts';
import { CustomerScreen } from './customer-screen.tsx';
import { useBinding } from './till-binding.ts';

const mayReload = (): boolean => useCart.getState().stage === 'idle' && !useBinding.getState().choosing;

mountUnattended({ access: SCREEN_SCOPES.customerDisplay, live, mayReload }, <CustomerScreen />);
