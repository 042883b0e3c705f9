import type { MenuItemRow, MenuOptionRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { switchOnForSample } from '../booking/rules.ts';
import { pictureOf, SAMPLE_AREAS, SAMPLE_MENU, SAMPLE_TAXES, type SampleItem } from './sample-menu.ts';
import { samplePrice } from './sample-price.ts';
import { addSampleWebsite } from './sample-website.ts';

type SampleRow = Pick<MenuItemRow, 'id' | 'title' | 'position' | 'sample' | 'archivedAt'>;

function sampleRow(title: string, position: number): SampleRow {
  return { id: newId(), title, position, sample: true, archivedAt: null };
}

function listed(
  db: Writer,
  table: 'menuItems' | 'categories' | 'taxes' | 'diningTables',
): Promise<{ id: string; title: string; position: number }[]> {
  return db.selectFrom(table).select(['id', 'title', 'position']).where('archivedAt', 'is', null).execute();
}

function positionAfter(rows: { position: number }[]): number {
  return Math.max(-1, ...rows.map(({ position }) => position)) + 1;
}

/** An empty menu may still have categories and taxes, the owner's or an earlier sample's. None is listed twice. */
async function findOrAdd(
  db: Writer,
  table: 'categories' | 'taxes',
  title: string,
  add: (row: SampleRow) => Promise<void>,
): Promise<string> {
  const rows = await listed(db, table);
  const found = rows.find((row) => row.title.toLowerCase() === title.toLowerCase());
  if (found) return found.id;
  const row = sampleRow(title, positionAfter(rows));
  await add(row);
  return row.id;
}

function optionsOf(item: SampleItem, menuItemId: string, currency: string): MenuOptionRow[] {
  return (['variant', 'addon'] as const).flatMap((kind) =>
    Object.entries(item[`${kind}s`] ?? {}).map(([title, dollars], position) => ({
      ...sampleRow(title, position),
      menuItemId,
      kind,
      price: samplePrice(dollars, currency),
    })),
  );
}

async function addMenu(db: Writer): Promise<void> {
  const { currency } = await db.selectFrom('store').select('currency').executeTakeFirstOrThrow();
  let position = 0;
  for (const category of SAMPLE_MENU) {
    const tax = SAMPLE_TAXES[category.tax];
    const taxId = await findOrAdd(db, 'taxes', tax.title, (row) => db.insert('taxes', { ...row, ...tax }));
    const categoryId = await findOrAdd(db, 'categories', category.title, (row) =>
      db.insert('categories', row),
    );
    for (const item of category.items) {
      const row = sampleRow(item.title, position++);
      await db.insert('menuItems', {
        ...row,
        price: samplePrice(item.price, currency),
        netPrice: null,
        categoryId,
        taxIds: [taxId],
        takeawayTaxIds: null,
        deliveryTaxIds: null,
        allergens: item.allergens ?? [],
        openPrice: false,
        image: pictureOf(item),
        noPreparation: item.noPreparation ?? false,
      });
      await db.insert('menuOptions', optionsOf(item, row.id, currency));
    }
  }
}

/** Numbered by letter, not by area: Huts and Hookah Lounge share one, and a ticket for H1 must mean one table. */
async function addTables(db: Writer): Promise<void> {
  const tables = Object.entries(SAMPLE_AREAS).flatMap(([floor, seats]) =>
    seats.map((seatingCapacity) => ({ floor, seatingCapacity })),
  );
  await db.insert(
    'diningTables',
    tables.map((table, position) => {
      const letter = table.floor.charAt(0);
      const before = tables.slice(0, position).filter(({ floor }) => floor.startsWith(letter));
      return { ...sampleRow(`${letter}${before.length + 1}`, position), ...table, spot: null };
    }),
  );
}

export async function addSample({ db }: Pick<CommandContext, 'db'>): Promise<Done> {
  if ((await listed(db, 'menuItems')).length > 0) {
    throw new Refusal(409, 'The menu already has items. The sample restaurant only fills an empty menu.');
  }
  await addMenu(db);
  // An owner who has laid out their own tables gets no imaginary ones among them.
  if ((await listed(db, 'diningTables')).length === 0) await addTables(db);
  await switchOnForSample(db);
  await addSampleWebsite(db);
  return { message: 'Sample restaurant added.' };
}
