import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import { encodeReply } from '#core/http/api.ts';
import { publish, type Publication } from '#core/http/publication.ts';
import { qrMenuApi, type QrMenu } from '#shared/api/qr-menu.ts';
import { MENU, readMenu } from '../menu/read-menu.ts';
import { readStore } from '../settings/store.ts';

async function readQrMenu(db: Reader): Promise<QrMenu> {
  const { storeName, address, phone, email, currency, image, qrMenuEnabled } = await readStore(db);
  const storeSettings = { storeName, address, phone, email, currency, image, isQrMenuEnabled: qrMenuEnabled };
  if (!qrMenuEnabled) return { storeSettings, categories: [], menuItems: [] };
  const { categories, items } = await readMenu(db);
  return { storeSettings, categories: [...categories], menuItems: [...items.values()] };
}

const PUBLISHED_MENU: Derived<Publication> = {
  from: ['store', ...MENU.from],
  // Encoding keeps only the fields that the reply's schema names.
  read: async (db) => publish(encodeReply(qrMenuApi.read, await readQrMenu(db))),
};

/** Worked out once for each change of the menu, however many guests are reading it. */
export function readPublishedMenu(db: Reader): Promise<Publication> {
  return db.recall(PUBLISHED_MENU);
}
