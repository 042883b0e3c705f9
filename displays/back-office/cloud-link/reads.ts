import { useRead, type Read } from '#back-office/api/use-read.ts';
import { servedBy } from '#kit/api/served-by.ts';
import { userMay, useUser } from '#kit/api/session.ts';
import { REREAD_HUBS_MS } from '#kit/hub-link/freshness.ts';
import {
  cloudLinkApi,
  conflictsApi,
  hubsApi,
  type CloudStatus,
  type Conflict,
  type HubsStatus,
} from '#shared/api/cloud-link.ts';

const topics = ['sync'] as const;

/** For a hub's pages. */
export function useCloudStatus(): Read<CloudStatus> {
  return useRead(cloudLinkApi.status, {}, { topics });
}

/** Asks nothing at a hub. */
export function useHubs(): Read<HubsStatus> {
  const sent = servedBy === 'cloud' ? {} : null;
  return useRead(hubsApi.status, sent, { topics, refreshInterval: REREAD_HUBS_MS });
}

/** None for a user who may not see them. */
export function useConflicts(): Conflict[] {
  const user = useUser();
  const sent = userMay(user, conflictsApi.list.access) && !user?.lapsed ? {} : null;
  return useRead(conflictsApi.list, sent, { topics }).data ?? [];
}
