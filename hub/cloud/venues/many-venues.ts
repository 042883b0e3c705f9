import { hasLapsed } from '#cloud/billing/gate.ts';
import type { Server } from '#core/server.ts';
import type { Venues } from '#restaurant/site/venues.ts';
import { claimPublicNames, publicName } from './public-names.ts';

export interface VenueOptions {
  publicUrl: () => string;
  /** The slug of the venue that the bare `/Booking`, `/yoga` and `/ComingSoon` belong to. */
  venue?: string;
}

/** A lapsed subscription leaves the pages up, since the codes on a hub's tables lead here. */
export function manyVenues({ database, sessions }: Server, { publicUrl, venue }: VenueOptions): Venues {
  database.beforeCommit(claimPublicNames);
  const withSlug = (slug: string): Promise<string | undefined> =>
    database.directory.tenantWithPublicName(publicName('slug', slug));
  const isBilled = sessions.hasLapsed !== undefined;
  return {
    withSlug,
    withQrCode: (code) => database.directory.tenantWithPublicName(publicName('qr', code)),
    usual: () => (venue ? withSlug(venue) : Promise.resolve(undefined)),
    publicOrigin: () => Promise.resolve(publicUrl()),
    isListening: async (db) =>
      !isBilled || (await db.tenant()).notSelling === 'hubIsLinked' || !(await hasLapsed(db)),
  };
}
