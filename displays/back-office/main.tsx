import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { storedTillId } from '#kit/device/till-id.ts';
import { mount } from '#kit/mount.tsx';
import { followUpgradesBetweenTasks } from './follow-upgrades.ts';
import { routes } from './routes.tsx';

const router = createBrowserRouter(routes);
followUpgradesBetweenTasks(router);
// Orders that wait in this browser go to the hub from whichever page is open.
if (storedTillId.read()) void import('#pos/outbox/till-outbox.ts').then(({ startOutbox }) => startOutbox());
mount(<RouterProvider router={router} />);
