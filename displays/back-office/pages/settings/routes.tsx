import type { RouteObject } from 'react-router-dom';
import { page } from '#back-office/lazy-page.ts';

export const settingsRoutes: RouteObject[] = [
  { path: 'menu-items', lazy: page(() => import('./menu/menu-items.tsx')) },
  { path: 'menu-items/categories', lazy: page(() => import('./menu/categories.tsx')) },
  { path: 'menu-items/:id', lazy: page(() => import('./menu/item.tsx')) },
];
