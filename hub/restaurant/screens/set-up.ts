import type { Reader } from '#core/db/reader.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import type { NotSelling } from '#shared/api/not-selling.ts';
import type { ordersApi } from '#shared/api/orders.ts';
import type { posApi } from '#shared/api/pos.ts';
import type { screensApi } from '#shared/api/screens.ts';
import { addDays, businessDayOf, startOf } from '#shared/time/business-day.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import { listed } from '../listed.ts';
import { readMenu } from '../menu/read-menu.ts';
import type { Paper } from '../paper.ts';
import { readPrintSettings, readStore, storeView } from '../settings/store.ts';
import { listTables } from '../tables/list-tables.ts';

const SHOWCASE_PICTURES = 48;

/** Nobody can sign in to a hub that is being filled, so no screen needs to know of that. */
export async function whyNotSelling(db: Reader): Promise<NotSelling | undefined> {
  const { notSelling } = await db.tenant();
  return notSelling === null || notSelling === 'beingFilled' ? undefined : notSelling;
}

export async function ordersSetUp(db: Reader, paper: Paper): Promise<ReplyOf<typeof ordersApi.init>> {
  return {
    storeSettings: storeView(await readStore(db)),
    printSettings: await readPrintSettings(db),
    paymentTypes: (await listed(db, 'paymentTypes')).filter((type) => type.isActive),
    networkPrinters: await paper.networkPrinters(db),
    notSelling: await whyNotSelling(db),
    houseRules: await readHouseRules(db),
  };
}

export async function tillSetUp(db: Reader, paper: Paper): Promise<ReplyOf<typeof posApi.init>> {
  const menu = await readMenu(db);
  return {
    ...(await ordersSetUp(db, paper)),
    restaurantId: (await readStore(db)).restaurantId,
    categories: [...menu.categories],
    menuItems: [...menu.items.values()],
    storeTables: await listTables(db),
  };
}

export async function showcase(db: Reader): Promise<ReplyOf<typeof screensApi.showcase>> {
  const { items } = await readMenu(db);
  return [...items.values()]
    .flatMap(({ id, title, image }) => (image ? { id, title, image } : []))
    .slice(0, SHOWCASE_PICTURES);
}

export async function screenSetUp(db: Reader): Promise<ReplyOf<typeof screensApi.settings>> {
  const store = await readStore(db);
  const businessDay = businessDayOf(db.now, store);
  const dayEndsAt = startOf(addDays(businessDay, 1), store);
  return {
    ...store,
    businessDay,
    dayEndsAt,
    notSelling: await whyNotSelling(db),
    houseRules: await readHouseRules(db),
  };
}
