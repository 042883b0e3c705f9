import { mount } from '#kit/mount.tsx';
import { DemoPage } from './demo-page.tsx';
import { watchDemo } from './demo-store.ts';

void watchDemo();
mount(<DemoPage />);
