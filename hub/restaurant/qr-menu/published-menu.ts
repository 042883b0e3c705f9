import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import { publish, type Publication } from '#core/http/publication.ts';
import { encodeReply } from '#core/http/wire.ts';
import { qrMenuApi, type QrMenu } from '#shared/api/qr-menu.ts';
import { MENU, readMenu } from '../menu/read-menu.ts';
import { readStore } from '../settings/store.ts';
import { readPortionsLeft } from '../sold-out/portions.ts';

async function readQrMenu(db: Reader): Promise<QrMenu> {
  const { storeName, address, phone, email, currency, image, qrMenuEnabled } = await readStore(db);
  const storeSettings = { storeName, address, phone, email, currency, image, isQrMenuEnabled: qrMenuEnabled };
  if (!qrMenuEnabled) return { storeSettings, categories: [], menuItems: [] };
  const { categories, items } = await readMenu(db);
  const menuItems = [...items.values()].map((item) => ({ ...item, soldOut: false }));
  return { storeSettings, categories: [...categories], menuItems };
}

type Publisher = (soldOutIds: readonly string[]) => Publication;

/** Keeps its last publication, which a countdown leaves as it is until it reaches zero. */
function publisherOf(menu: QrMenu): Publisher {
  let last: { key: string; publication: Publication } | undefined;
  return (soldOutIds) => {
    const key = soldOutIds.join();
    if (last?.key !== key) {
      const menuItems = menu.menuItems.map((item) => ({ ...item, soldOut: soldOutIds.includes(item.id) }));
      // Encoding keeps only the fields that the reply's schema names.
      last = { key, publication: publish(encodeReply(qrMenuApi.read, { ...menu, menuItems })) };
    }
    return last.publication;
  };
}

const PUBLISHER: Derived<Publisher> = {
  from: ['store', ...MENU.from],
  read: async (db) => publisherOf(await readQrMenu(db)),
};

/** Worked out once for each change of the menu, however many guests are reading it. */
export async function readPublishedMenu(db: Reader): Promise<Publication> {
  const soldOutIds = [...(await readPortionsLeft(db))].flatMap(([id, left]) => (left === 0 ? id : []));
  return (await db.recall(PUBLISHER))(soldOutIds);
}
