import type { HubsStatus } from '#shared/api/cloud-link.ts';

/** A node that dies cannot say that its hubs have gone, so their status is also read at an interval. */
export const REREAD_HUBS_MS = 15_000;

export type Freshness = 'live' | 'catchingUp' | 'stale';

/** How far the cloud's copy of the sales can be trusted. */
export function freshnessOf({
  online,
  hasMore,
}: Pick<NonNullable<HubsStatus['linked']>, 'online' | 'hasMore'>): Freshness {
  if (!online) return 'stale';
  return hasMore ? 'catchingUp' : 'live';
}
