import type { Conflict, Standing } from '#shared/api/cloud-link.ts';

// What hub and cloud keep in order to sync. All but conflicts are local. Instants are epoch milliseconds.

/** When each field of a row was last written. It outlives the row, and is then the proof of its deletion. */
export interface StampsRow {
  /** The table and the row's id. */
  id: string;
  /** By field, and under `*` the row's own insertion or deletion. */
  fields: Record<string, string>;
}

/** How much of another copy's log has been taken in. */
export interface InboxRow {
  /** That log's. */
  id: string;
  seq: number;
  /** The last row received of a whole copy, while one is under way. The log follows it, from `seq`. */
  copyAt: { table: string; id: string } | null;
}

/** A transaction that could not be taken in, kept as it came until it can. */
export interface SetAsideRow {
  id: string;
  sent: object;
  /** The origin of the copy that sent it. */
  sender: string;
  reason: string;
  keptAt: number;
}

export interface ConflictRow extends Conflict {
  /** Whom `{customer}` in the message stands for. The name is not copied, so it goes when they are erased. */
  customerId: string | null;
  seenAt: number | null;
}

/** At a hub, its one link. */
export interface CloudLinkRow {
  id: string;
  url: string;
  /** Null once the link has ended. */
  credential: string | null;
  /** The cloud's. */
  origin: string;
  standing: Standing;
  lastSyncedAt: number | null;
}

/** In the cloud, a hub that is or was linked. */
export interface HubRow {
  id: string;
  name: string;
  version: string;
  secretHash: string;
  standing: Standing;
  /** None of its changes counts as later than this. */
  epoch: number;
  linkedAt: number;
  lastHeardAt: number | null;
  /** Names its open socket, on whichever node. */
  connection: string | null;
  /** As it last gave them. */
  logId: string | null;
  origin: string | null;
  retiredAt: number | null;
  handedIn: boolean;
  /** Its last batch said that more would follow. */
  hasMore: boolean;
}

export interface LinkCodeRow {
  /** The code's hash. */
  id: string;
  expiresAt: number;
  /** The hub that used it. */
  hubId: string | null;
}
