import type { Api } from '#core/http/api.ts';
import type { Received } from '#shared/api/endpoint.ts';
import {
  addonGroupsApi,
  addonsApi,
  menuItemsApi,
  variantsApi,
  type OwnersMenuItem,
} from '#shared/api/menu.ts';
import { categoriesApi, taxesApi } from '#shared/api/settings.ts';
import { scaled } from '#shared/money/money.ts';
import { RATE_DECIMALS } from '#shared/money/pricing.ts';
import type { PortionsLeft } from '#shared/orders/portions.ts';
import { listed, type NewListed } from '../listed.ts';
import { readPortionsLeft } from '../sold-out/portions.ts';
import { addAddonGroup, deleteAddonGroup, updateAddonGroup } from './edit-addon-groups.ts';
import { addItem, deleteItem, updateItem } from './edit-items.ts';
import { categories, menuItems, taxes } from './lists.ts';
import { optionRoutes } from './option-routes.ts';
import { readMenu, taxView } from './read-menu.ts';

function storedTax({ title, rate, type }: Received<typeof taxesApi.add>): NewListed<'taxes'> {
  return { title, rateThousandths: scaled(rate, RATE_DECIMALS), type };
}

function withSupply(item: Omit<OwnersMenuItem, 'soldOut' | 'left'>, portions: PortionsLeft): OwnersMenuItem {
  const left = portions.get(item.id) ?? null;
  return { ...item, soldOut: left === 0, left };
}

export function menuRoutes(api: Api): void {
  api.read(menuItemsApi.list, async ({ db }) => {
    const portions = await readPortionsLeft(db);
    return [...(await readMenu(db)).items.values()].map((item) => withSupply(item, portions));
  });
  api.read(menuItemsApi.read, async ({ db }, { id }) => {
    const item = (await readMenu(db)).items.get(id);
    if (!item) throw menuItems.missing();
    return withSupply(item, await readPortionsLeft(db));
  });
  api.command(menuItemsApi.add, addItem);
  api.command(menuItemsApi.update, updateItem);
  api.command(menuItemsApi.reorder, ({ db }, { ids }) => menuItems.reorder(db, ids));
  api.command(menuItemsApi.delete, deleteItem);

  optionRoutes(api, 'variant', variantsApi);
  optionRoutes(api, 'addon', addonsApi);
  api.command(addonGroupsApi.add, addAddonGroup);
  api.command(addonGroupsApi.update, updateAddonGroup);
  api.command(addonGroupsApi.delete, deleteAddonGroup);

  api.read(categoriesApi.list, ({ db }) => listed(db, 'categories'));
  api.command(categoriesApi.add, ({ db }, form) => categories.add(db, form));
  api.command(categoriesApi.update, ({ db }, { id, title }) => categories.update(db, id, { title }));
  api.command(categoriesApi.reorder, ({ db }, { ids }) => categories.reorder(db, ids));
  api.command(categoriesApi.delete, ({ db }, { id }) => categories.archive(db, id));

  api.read(taxesApi.list, async ({ db }) => (await listed(db, 'taxes')).map(taxView));
  api.command(taxesApi.add, ({ db }, form) => taxes.add(db, storedTax(form)));
  api.command(taxesApi.update, ({ db }, { id, ...form }) => taxes.update(db, id, storedTax(form)));
  api.command(taxesApi.delete, ({ db }, { id }) => taxes.archive(db, id));
}
