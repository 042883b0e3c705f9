import type { Listed } from './house.ts';

export type StationRow = Listed;

/** A row each, so that what is routed at the hub and in the cloud while they are apart all stands. */
export interface StationRouteRow {
  /** A category's, or a menu item's. */
  id: string;
  stationId: string | null;
}
