import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { mount } from '#kit/mount.tsx';
import { routes } from './routes.tsx';

mount(<RouterProvider router={createBrowserRouter(routes)} />);
