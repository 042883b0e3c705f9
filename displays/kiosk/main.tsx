import { keepAwake } from '#kit/device/keep-awake.ts';
import { mount } from '#kit/mount.tsx';
import { followAgent } from './agent.ts';
import { moveFocusWithArrows } from './arrow-keys.ts';
import { KioskPage } from './kiosk-page.tsx';

keepAwake();
followAgent();
moveFocusWithArrows();
mount(<KioskPage />);
