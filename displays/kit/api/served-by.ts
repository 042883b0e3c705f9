import { CLOUD_MARK, type ServerRole } from '#shared/server-role.ts';

/** Read from the page itself, so it is known before the first paint, and to a till that opens with no connection. */
export const servedBy: ServerRole = globalThis.document?.documentElement?.hasAttribute(CLOUD_MARK)
  ? 'cloud'
  : 'hub';

/** For filtering places, menus and routes, of which some are `only` for one role. */
export function isServedHere({ only = servedBy }: { only?: ServerRole }): boolean {
  return only === servedBy;
}
