import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';

/** A page is downloaded when it is first opened. */
export function page(load: () => Promise<{ default: ComponentType }>): RouteObject['lazy'] {
  return async () => ({ Component: (await load()).default });
}
