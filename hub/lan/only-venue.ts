import type { Database } from '#core/db/database.ts';
import type { StoreRow } from '#core/db/tables.ts';
import { readStore } from '#restaurant/settings/store.ts';
import type { Venues } from '#restaurant/site/venues.ts';
import { slugOf } from '#shared/venue-address.ts';

/** A hub has one restaurant. */
export function onlyVenue(database: Database): Venues {
  async function ifIts(fits: (store: StoreRow) => boolean): Promise<string | undefined> {
    const [tenantId] = await database.tenantIds();
    return tenantId && fits(await readStore(database.reader(tenantId))) ? tenantId : undefined;
  }
  return {
    withSlug: (slug) => ifIts((store) => slugOf(store) === slug),
    withQrCode: (code) => ifIts((store) => store.qrCode === code),
    usual: () => ifIts(() => true),
    async publicOrigin(db) {
      const [link] = await db.findAll('cloudLink', { standing: 'linked' }, 'id');
      return link?.url ?? null;
    },
    isListening: async (db) => (await db.tenant()).notSelling === null,
  };
}
