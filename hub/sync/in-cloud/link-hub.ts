import { epochAfter } from '#core/db/fresh-start.ts';
import type { Reader } from '#core/db/reader.ts';
import type { HubRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import { readStore } from '#restaurant/settings/store.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { giveWay, isInUse, keepAcknowledged, lead, SETTINGS } from '#sync/joining.ts';
import type { syncApi, Transaction } from '#sync/protocol.ts';
import { Parcel } from '#sync/send/parcel.ts';
import { packRows } from '#sync/send/whole-copy.ts';
import { credentialOf, hashOf } from './credential.ts';
import { commonProtocol, NO_COMMON_PROTOCOL } from './greet.ts';
import { idOfCode } from './link-codes.ts';

type Asked = Received<typeof syncApi.link>;
type Linked = ReplyOf<typeof syncApi.link>;

async function leaderOf(db: Reader, { restaurant }: Asked): Promise<Linked['leader']> {
  const store = await readStore(db);
  if (!restaurant || restaurant.id === store.restaurantId) return null;
  if (!(await isInUse(db))) return 'hub';
  if (!restaurant.isInUse) return 'cloud';
  throw new Refusal(
    409,
    `This hub and the cloud account of ${store.storeName} each have a menu or sales of their own, and two restaurants ` +
      'cannot be merged. Nothing was changed. Link this hub to a new cloud account, or link an empty hub to this one.',
  );
}

async function founding(db: Reader): Promise<Transaction[]> {
  const parcel = new Parcel();
  for (const [table, id] of SETTINGS) await packRows(db, parcel, table, [await db.get(table, id)]);
  return parcel.transactions;
}

/** The new hub takes over the sales, from the cloud or from the hub before it. */
async function enrol(db: Writer, { name, version, secret, restaurant }: Asked): Promise<HubRow> {
  const others = await db.findAll('hubs', {}, 'id');
  for (const { id, standing } of others) {
    if (standing === 'linked') await db.update('hubs', id, { standing: 'replaced', retiredAt: db.now });
  }
  const epochs = [await db.tenant(), ...others].map(({ epoch }) => epoch);
  const hub: HubRow = {
    id: newId(),
    name,
    version,
    secretHash: hashOf(secret),
    standing: 'linked',
    epoch: epochAfter(db.now, [...epochs, restaurant?.epoch ?? 0]),
    linkedAt: db.now,
    lastHeardAt: null,
    connection: null,
    logId: null,
    origin: null,
    retiredAt: null,
    handedIn: false,
    hasMore: true,
  };
  await db.insert('hubs', hub);
  await db.updateTenant({ notSelling: 'hubIsLinked' });
  // A link begins with a whole copy each way, even for a hub that was linked before.
  await keepAcknowledged(db, null);
  if (restaurant) await db.delete('inboxes', restaurant.logId);
  return hub;
}

/** Null if the code is not good. */
export async function linkHub(db: Writer, asked: Asked): Promise<Linked | null> {
  const code = await db.find('linkCodes', idOfCode(asked.code));
  if (!code || code.expiresAt <= db.now) return null;
  // The hub that used the code may ask again until it has called, as its answer may have been lost.
  const first = code.hubId ? await db.get('hubs', code.hubId) : null;
  if (first && (first.secretHash !== hashOf(asked.secret) || first.retiredAt || first.lastHeardAt))
    return null;
  if (!commonProtocol(asked.protocols)) throw new Refusal(409, NO_COMMON_PROTOCOL);

  const leader = await leaderOf(db, asked);
  const hub = first ?? (await enrol(db, asked));
  await db.update('linkCodes', code.id, { hubId: hub.id });
  if (leader === 'hub') await giveWay(db);
  else if (leader === 'cloud' && asked.restaurant) await lead(db, asked.restaurant.stamp);

  const { stamp, origin, ownerId } = await db.tenant();
  return {
    message: 'Linked.',
    credential: credentialOf(db.tenantId, hub.id, asked.secret),
    epoch: hub.epoch,
    stamp,
    origin,
    ownerId: ownerId ?? '',
    leader,
    founding: asked.restaurant ? [] : await founding(db),
  };
}
