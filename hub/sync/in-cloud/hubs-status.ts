import type { Reader } from '#core/db/reader.ts';
import type { HubRow } from '#core/db/tables.ts';
import type { HubsStatus, HubView } from '#shared/api/cloud-link.ts';
import { TICK_MS } from '#sync/conversation.ts';
import { acknowledgedSoFar } from '#sync/joining.ts';
import { positionHeld } from '#sync/merge/inbox.ts';
import { countUnsent } from '#sync/send/from-log.ts';

function hubView(hub: HubRow, now: number): HubView {
  // A node that was killed could not say that its sockets had closed.
  const online = hub.connection !== null && now - (hub.lastHeardAt ?? 0) < 1.5 * TICK_MS;
  return { ...hub, online };
}

async function linkedView(db: Reader, hub: HubRow): Promise<HubsStatus['linked']> {
  const acknowledged = await acknowledgedSoFar(db);
  const held = await positionHeld(db, hub.logId ?? '');
  const view = { ...hubView(hub, db.now), hasMore: hub.hasMore };
  if (acknowledged === null) return { ...view, waitingForHub: 0, copying: 'fromCloud' };
  const waitingForHub = await countUnsent(db, acknowledged, hub.origin ?? '');
  return { ...view, waitingForHub, copying: held?.copyAt === null ? null : 'toCloud' };
}

export async function hubsStatus(db: Reader, userId: string): Promise<HubsStatus> {
  const hubs = (await db.findAll('hubs', {}, 'linkedAt')).toReversed();
  const linked = hubs.find(({ standing }) => standing === 'linked');
  return {
    linked: linked ? await linkedView(db, linked) : null,
    former: hubs.filter((hub) => hub !== linked).map((hub) => hubView(hub, db.now)),
    isOwner: userId === (await db.tenant()).ownerId,
  };
}
