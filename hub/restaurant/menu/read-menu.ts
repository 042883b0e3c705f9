import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { AddonGroupRow, MenuOptionRow, TaxRow } from '#core/db/tables.ts';
import type { AddonGroup, Category, MenuItem, MenuOption } from '#shared/api/menu-item.ts';
import { groupBy } from '#shared/group-by.ts';
import { fromMenuPrice } from '#shared/money/money.ts';
import { RATE_DECIMALS, type Tax } from '#shared/money/pricing.ts';
import { listed } from '../listed.ts';
import { readStore } from '../settings/store.ts';

/** With the owner's own figure, which only the settings screens may send. */
export type OwnersMenuItem = MenuItem & { netPrice: number | null };

export interface Menu {
  categories: readonly Category[];
  /** By id, in the owner's order. */
  items: ReadonlyMap<string, OwnersMenuItem>;
}

export function taxView({ id, title, rateThousandths, type }: TaxRow): Tax {
  return { id, title, rate: rateThousandths / 10 ** RATE_DECIMALS, type };
}

/**
 * Add-ons may have been deleted since, or grouped twice while hub and cloud were apart. No group asks for more
 * than it holds, so a dish can always be sold.
 */
function groupsOver(addons: readonly MenuOption[], groups: readonly AddonGroupRow[]): AddonGroup[] {
  const ungrouped = new Set(addons.map(({ id }) => id));
  return groups.map(({ id, title, min, max, addonIds: named }) => {
    const addonIds = named.filter((addonId) => ungrouped.delete(addonId));
    return { id, title, min: Math.min(min, max ?? min, addonIds.length), max, addonIds };
  });
}

async function buildMenu(db: Reader): Promise<Menu> {
  const { currency } = await readStore(db);
  const categories = await listed(db, 'categories');
  const categoryById = new Map(categories.map((category) => [category.id, category]));
  const taxById = new Map((await listed(db, 'taxes')).map((tax) => [tax.id, taxView(tax)]));
  const optionsByItem = groupBy(await listed(db, 'menuOptions'), (option) => option.menuItemId);
  const groupsByItem = groupBy(await listed(db, 'addonGroups'), (group) => group.menuItemId);

  const taxesOf = (ids: readonly string[]): Tax[] => ids.flatMap((id) => taxById.get(id) ?? []);
  const optionsOf = (itemId: string, kind: MenuOptionRow['kind']): MenuOption[] =>
    (optionsByItem.get(itemId) ?? [])
      .filter((option) => option.kind === kind)
      .map(({ id, title, price }) => ({ id, itemId, title, price: fromMenuPrice(price, currency) }));

  const items = (await listed(db, 'menuItems')).map((item): OwnersMenuItem => {
    const category = categoryById.get(item.categoryId ?? '');
    const taxes = taxesOf(item.taxIds);
    const addons = optionsOf(item.id, 'addon');
    return {
      id: item.id,
      title: item.title,
      price: fromMenuPrice(item.price, currency),
      netPrice: item.netPrice === null ? null : fromMenuPrice(item.netPrice, currency),
      image: item.image,
      categoryId: category?.id ?? null,
      categoryTitle: category?.title ?? null,
      taxes,
      taxId: taxes[0]?.id ?? null,
      taxTitle: taxes[0]?.title ?? null,
      taxRate: taxes[0]?.rate ?? null,
      taxType: taxes[0]?.type ?? 'none',
      noPreparation: item.noPreparation,
      variants: optionsOf(item.id, 'variant'),
      addons,
      addonGroups: groupsOver(addons, groupsByItem.get(item.id) ?? []),
      allergens: item.allergens,
      takeawayTaxes: item.takeawayTaxIds && taxesOf(item.takeawayTaxIds),
      deliveryTaxes: item.deliveryTaxIds && taxesOf(item.deliveryTaxIds),
      openPrice: item.openPrice,
    };
  });
  return { categories, items: new Map(items.map((item) => [item.id, item])) };
}

export const MENU: Derived<Menu> = {
  from: ['store', 'categories', 'taxes', 'menuItems', 'menuOptions', 'addonGroups'],
  read: buildMenu,
};

/** The whole menu in the store's currency. An archived category or tax simply no longer applies. */
export function readMenu(db: Reader): Promise<Menu> {
  return db.recall(MENU);
}
