import type { Reader } from '#core/db/reader.ts';
import type { Server } from '#core/server.ts';
import { venueAddressApi, venueApi, type Venue } from '#shared/api/venue.ts';
import { menuPath, slugOf } from '#shared/venue-address.ts';
import { takesBookings } from '../booking/availability.ts';
import { readStore, STORE_ID } from '../settings/store.ts';
import type { Guests } from './guests.ts';

async function readVenue(db: Reader, { venues }: Guests): Promise<Venue> {
  const store = await readStore(db);
  const { storeName: name, image: logo, address, phone, email, timeZone } = store;
  const menu = store.qrMenuEnabled ? menuPath(store.qrCode) : null;
  return {
    name,
    logo,
    address,
    phone,
    email,
    timeZone,
    menuPath: menu,
    takesBookings: await takesBookings(db, venues),
  };
}

export function siteRoutes({ api }: Server, guests: Guests): void {
  guests.read(venueApi.read, (db) => readVenue(db, guests));

  api.read(venueAddressApi.read, async ({ db }) => ({
    slug: slugOf(await readStore(db)),
    origin: await guests.venues.publicOrigin(db),
  }));
  api.command(venueAddressApi.update, async ({ db }, { slug }) => {
    await db.update('store', STORE_ID, { slug });
    return { message: 'Address saved.' };
  });
}
