import type { Reader } from '#core/db/reader.ts';
import type { MenuItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import { ALLERGENS } from '#shared/allergens.ts';
import type { Added, Done, Received } from '#shared/api/endpoint.ts';
import type { menuItemsApi } from '#shared/api/menu.ts';
import { toMenuPrice } from '#shared/money/money.ts';
import { showPhoto } from '../photos/album.ts';
import { readStore } from '../settings/store.ts';
import { categories, menuItems, taxes } from './lists.ts';

type ItemForm = Received<typeof menuItemsApi.add>;
type Optional = Pick<
  MenuItemRow,
  | 'netPrice'
  | 'categoryId'
  | 'taxIds'
  | 'takeawayTaxIds'
  | 'deliveryTaxIds'
  | 'allergens'
  | 'openPrice'
  | 'noPreparation'
>;

export const BLANK_ITEM: Optional = {
  netPrice: null,
  categoryId: null,
  taxIds: [],
  takeawayTaxIds: null,
  deliveryTaxIds: null,
  allergens: [],
  openPrice: false,
  noPreparation: false,
};

async function taxListAfter(
  db: Reader,
  sent: ItemForm['taxIds'],
  before: string[] | null,
): Promise<string[] | null> {
  if (sent === undefined) return before;
  for (const id of sent ?? []) await taxes.get(db, id, 400);
  return sent && [...new Set(sent)];
}

// An older program shows only an item's first tax, so sending that one back must not drop the others.
async function taxIdsAfter(db: Reader, taxId: ItemForm['taxId'], before: string[]): Promise<string[]> {
  if (taxId === undefined) return before;
  if (taxId === null) return [];
  await taxes.get(db, taxId, 400);
  return before.includes(taxId) ? before : [taxId];
}

/** What an item holds once a form is laid over it. */
async function filledIn(
  db: Reader,
  { title, price, netPrice, categoryId, taxId, noPreparation, ...form }: ItemForm,
  before: Optional,
): Promise<Optional & Pick<MenuItemRow, 'title' | 'price'>> {
  const { currency } = await readStore(db);
  if (categoryId) await categories.get(db, categoryId, 400);
  const byTaxId = await taxIdsAfter(db, taxId, before.taxIds);
  const keptNetPrice = netPrice === null ? null : before.netPrice;
  return {
    title,
    price: toMenuPrice(price, currency),
    netPrice: typeof netPrice === 'number' ? toMenuPrice(netPrice, currency) : keptNetPrice,
    categoryId: categoryId === undefined ? before.categoryId : categoryId,
    taxIds: (await taxListAfter(db, form.taxIds, null)) ?? byTaxId,
    takeawayTaxIds: await taxListAfter(db, form.takeawayTaxIds, before.takeawayTaxIds),
    deliveryTaxIds: await taxListAfter(db, form.deliveryTaxIds, before.deliveryTaxIds),
    allergens: form.allergens ? ALLERGENS.filter((each) => form.allergens?.includes(each)) : before.allergens,
    openPrice: form.openPrice ?? before.openPrice,
    noPreparation: noPreparation ?? before.noPreparation,
  };
}

export async function addItem({ db }: CommandContext, form: ItemForm): Promise<Added> {
  return menuItems.add(db, { ...(await filledIn(db, form, BLANK_ITEM)), image: null });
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
