import type { RouteObject } from 'react-router-dom';

export const settingsRoutes: RouteObject[] = [];
