import type { Reader } from '#core/db/reader.ts';
import type { MenuItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Added, Done, Received } from '#shared/api/endpoint.ts';
import type { menuItemsApi } from '#shared/api/menu.ts';
import { toMenuPrice } from '#shared/money/money.ts';
import { showPhoto } from '../photos/album.ts';
import { readStore } from '../settings/store.ts';
import { categories, menuItems, taxes } from './lists.ts';

type ItemForm = Received<typeof menuItemsApi.add>;
type Optional = Pick<MenuItemRow, 'netPrice' | 'categoryId' | 'taxIds' | 'noPreparation'>;

const BLANK: Optional = { netPrice: null, categoryId: null, taxIds: [], noPreparation: false };

// A form shows only an item's first tax, so sending that one back must not drop the others.
async function taxIdsAfter(db: Reader, taxId: ItemForm['taxId'], before: string[]): Promise<string[]> {
  if (taxId === undefined) return before;
  if (taxId === null) return [];
  await taxes.get(db, taxId, 400);
  return before.includes(taxId) ? before : [taxId];
}

/** What an item holds once a form is laid over it. */
async function filledIn(
  db: Reader,
  { title, price, netPrice, categoryId, taxId, noPreparation }: ItemForm,
  before: Optional,
): Promise<Optional & Pick<MenuItemRow, 'title' | 'price'>> {
  const { currency } = await readStore(db);
  if (categoryId) await categories.get(db, categoryId, 400);
  const keptNetPrice = netPrice === null ? null : before.netPrice;
  return {
    title,
    price: toMenuPrice(price, currency),
    netPrice: typeof netPrice === 'number' ? toMenuPrice(netPrice, currency) : keptNetPrice,
    categoryId: categoryId === undefined ? before.categoryId : categoryId,
    taxIds: await taxIdsAfter(db, taxId, before.taxIds),
    noPreparation: noPreparation ?? before.noPreparation,
  };
}

export async function addItem({ db }: CommandContext, form: ItemForm): Promise<Added> {
  return menuItems.add(db, { ...(await filledIn(db, form, BLANK)), image: null });
}

export async function updateItem(
  { db }: CommandContext,
  { id, ...form }: Received<typeof menuItemsApi.update>,
): Promise<Done> {
  return menuItems.update(db, id, await filledIn(db, form, await menuItems.get(db, id)));
}

export async function deleteItem({ db }: CommandContext, { id }: { id: string }): Promise<Done> {
  const deleted = await menuItems.archive(db, id);
  await showPhoto(db, 'menuItems', id, null);
  return deleted;
}
