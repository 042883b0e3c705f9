import type { Reader } from '#core/db/reader.ts';
import type { Server } from '#core/server.ts';
import { qrMenuApi } from '#shared/api/qr-menu.ts';
import { Refusal } from '#shared/refusal.ts';
import { MENU_PAGE, qrCodeIn } from '#shared/venue-address.ts';
import { readStore } from '../settings/store.ts';
import type { Guests } from '../site/guests.ts';
import { sitePage, type Preview } from '../site/site-page.ts';
import { readPublishedMenu } from './published-menu.ts';

async function previewOf(db: Reader): Promise<Preview> {
  const { storeName, address, image, qrMenuEnabled } = await readStore(db);
  if (!qrMenuEnabled) return { title: 'Menu Not Available!' };
  const description = `See the menu and prices at ${storeName}${address ? `, ${address}` : '.'}`;
  return { title: `Menu · ${storeName}`, description, image };
}

export function qrMenuRoutes({ api, database, pages }: Server, guests: Guests): void {
  api.published(qrMenuApi.read, async ({ qrcode }) => {
    const tenantId = await guests.venues.withQrCode(qrcode);
    if (!tenantId) throw new Refusal(404, 'No menu has this code.');
    return database.read(tenantId, readPublishedMenu);
  });

  pages.add(async (path, request) => {
    if (!MENU_PAGE.test(path)) return undefined;
    const [code, url] = [qrCodeIn(path), guests.urlOf(request, path)];
    const tenantId = code && (await guests.venues.withQrCode(code));
    if (!tenantId) return sitePage('qr-menu', { title: 'Broken Link!' }, { url, status: 404 });
    return sitePage('qr-menu', await database.read(tenantId, previewOf), { url });
  });
}
