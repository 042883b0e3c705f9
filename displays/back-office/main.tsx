import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { mount } from '#kit/mount.tsx';
import { followUpgradesBetweenTasks } from './follow-upgrades.ts';
import { routes } from './routes.tsx';

const router = createBrowserRouter(routes);
followUpgradesBetweenTasks(router);
mount(<RouterProvider router={router} />);
