import { mount } from '#kit/mount.tsx';
import { qrCodeIn } from '#shared/venue-address.ts';
import { MenuPage } from './menu-page.tsx';

mount(<MenuPage qrcode={qrCodeIn(location.pathname)} />);
