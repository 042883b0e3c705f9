import { mountUnattended } from '#kit/mount-unattended.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { live } from './cart-feed.ts';
import { CustomerScreen } from './customer-screen.tsx';

mountUnattended(SCREEN_SCOPES.customerDisplay, live, <CustomerScreen />);
