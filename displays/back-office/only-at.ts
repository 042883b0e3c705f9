import type { RouteObject } from 'react-router-dom';
import { servedBy } from '#kit/api/served-by.ts';
import type { ServerRole } from '#shared/server-role.ts';

/** Routes that one role alone has. At the other, their addresses lead to "not found". */
export function onlyAt(role: ServerRole, ...routes: RouteObject[]): RouteObject[] {
  return role === servedBy ? routes : [];
}
