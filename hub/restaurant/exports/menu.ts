import type { Reader } from '#core/db/reader.ts';
import { inSteps } from '#core/in-steps.ts';
import { allergenList } from '#shared/allergens.ts';
import { MENU_COLUMNS } from '#shared/api/imports.ts';
import { describeTaxes } from '../imports/menu/tax-words.ts';
import { readMenu, type OwnersMenuItem } from '../menu/read-menu.ts';
import { readPortionsLeft } from '../sold-out/portions.ts';
import type { CsvRow, CsvTable } from './csv.ts';

type Column = keyof typeof MENU_COLUMNS;
type Row = CsvRow<Column>;

/** The item's own row, then one for each variant and each add-on. */
function rowsOf(item: OwnersMenuItem, soldOut: boolean): Row[] {
  const of = { name: item.title, category: item.categoryTitle, id: item.id };
  const own = {
    ...of,
    price: item.price,
    netPrice: item.netPrice,
    taxes: describeTaxes(item.taxes),
    takeawayTaxes: item.takeawayTaxes && describeTaxes(item.takeawayTaxes),
    deliveryTaxes: item.deliveryTaxes && describeTaxes(item.deliveryTaxes),
    allergens: allergenList(item.allergens),
    soldOut,
    noPreparation: item.noPreparation,
    openPrice: item.openPrice,
  };
  const addons = item.addons.map(({ id, title, price }) => {
    const group = item.addonGroups.find(({ addonIds }) => addonIds.includes(id));
    return { ...of, addon: title, price, group: group?.title, groupMin: group?.min, groupMax: group?.max };
  });
  return [own, ...item.variants.map(({ title, price }) => ({ ...of, variant: title, price })), ...addons];
}

async function* partsOf(db: Reader): AsyncGenerator<Row[]> {
  const items = [...(await readMenu(db)).items.values()];
  const portions = await readPortionsLeft(db);
  for await (const step of inSteps(items))
    yield step.flatMap((item) => rowsOf(item, portions.get(item.id) === 0));
}

export function menuTable(db: Reader): CsvTable<Column> {
  return { columns: MENU_COLUMNS, parts: partsOf(db) };
}
