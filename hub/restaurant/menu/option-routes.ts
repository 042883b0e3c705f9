import type { Reader } from '#core/db/reader.ts';
import type { MenuOptionRow } from '#core/db/tables.ts';
import type { Api } from '#core/http/api.ts';
import type { addonsApi, variantsApi } from '#shared/api/menu.ts';
import { toMenuPrice, type MenuPrice } from '#shared/money/money.ts';
import { OwnersList } from '../listed.ts';
import { readStore } from '../settings/store.ts';
import { menuItems } from './lists.ts';

const NOUNS = { variant: 'Variant', addon: 'Addon' };

async function optionPrice(db: Reader, price: number | null | undefined): Promise<MenuPrice> {
  return toMenuPrice(price ?? 0, (await readStore(db)).currency);
}

/** Variants and add-ons are edited alike. They differ only in how they are charged. */
export function optionRoutes(
  api: Api,
  kind: MenuOptionRow['kind'],
  calls: typeof variantsApi | typeof addonsApi,
): void {
  async function optionsOf(db: Reader, itemId: string): Promise<OwnersList<'menuOptions'>> {
    await menuItems.get(db, itemId);
    return new OwnersList(
      'menuOptions',
      NOUNS[kind],
      (row) => row.menuItemId === itemId && row.kind === kind,
    );
  }

  api.command(calls.add, async ({ db }, { itemId, title, price }) => {
    const options = await optionsOf(db, itemId);
    return options.add(db, { menuItemId: itemId, kind, title, price: await optionPrice(db, price) });
  });
  api.command(calls.update, async ({ db }, { itemId, id, title, price }) => {
    const options = await optionsOf(db, itemId);
    return options.update(db, id, {
      title,
      price: price === undefined ? price : await optionPrice(db, price),
    });
  });
  api.command(calls.reorder, async ({ db }, { itemId, ids }) =>
    (await optionsOf(db, itemId)).reorder(db, ids),
  );
  api.command(calls.delete, async ({ db }, { itemId, id }) => (await optionsOf(db, itemId)).archive(db, id));
}
