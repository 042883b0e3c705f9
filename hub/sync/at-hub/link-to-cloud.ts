import { randomBytes } from 'node:crypto';
import { laterOf } from '#core/changes/hybrid-clock.ts';
import type { Reader } from '#core/db/reader.ts';
import type { Writer } from '#core/db/writer.ts';
import { readStore } from '#restaurant/settings/store.ts';
import type { ReplyOf, Sent } from '#shared/api/endpoint.ts';
import { giveWay, isInUse, keepAcknowledged, lead, takeOverSales } from '#sync/joining.ts';
import { takeIn } from '#sync/merge/take-in.ts';
import type { syncApi } from '#sync/protocol.ts';
import { forgetInboxes, introduction, LINK_ID } from './link-record.ts';

type Asked = Sent<typeof syncApi.link>;

/** The same code gets the same secret, so that trying again after a lost answer finds the link already made. */
export function linkRequests(): (code: string, restaurant: Asked['restaurant']) => Asked {
  let last = { code: '', secret: '' };
  return (code, restaurant) => {
    if (last.code !== code) last = { code, secret: randomBytes(32).toString('base64url') };
    return { ...introduction(), ...last, restaurant };
  };
}

export async function describeRestaurant(db: Reader): Promise<Asked['restaurant']> {
  const { logId, stamp, epoch } = await db.tenant();
  return { id: (await readStore(db)).restaurantId, isInUse: await isInUse(db), logId, stamp, epoch };
}

/** Stores what the cloud answered. An empty hub then has its settings, and sells once the rest has come. */
export async function storeLink(
  db: Writer,
  url: string,
  linked: ReplyOf<typeof syncApi.link>,
): Promise<void> {
  const { credential, epoch, origin, ownerId, leader, founding } = linked;
  const tenant = await db.tenant();
  await db.updateTenant({ epoch, ownerId, stamp: laterOf(tenant.stamp, linked.stamp) });
  await db.delete('cloudLink', LINK_ID);
  await db.insert('cloudLink', {
    id: LINK_ID,
    url,
    credential,
    origin,
    standing: 'linked',
    lastSyncedAt: null,
  });
  await forgetInboxes(db);
  await keepAcknowledged(db, null);

  if (leader === 'hub') await lead(db, linked.stamp);
  else if (leader === 'cloud') await giveWay(db);
  if (founding.length > 0) {
    await db.updateTenant({ notSelling: 'beingFilled' });
    await takeIn(db, { transactions: founding, sender: origin, isNews: false, isCloud: false });
  } else if (tenant.notSelling !== 'beingFilled') await takeOverSales(db);
}
