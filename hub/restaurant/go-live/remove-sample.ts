import type { Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { switchOffWithSample } from '../booking/rules.ts';
import { readPours } from '../inventory/pours.ts';
import { listed, type ListedTable } from '../listed.ts';
import { deleteItem } from '../menu/edit-items.ts';
import { removeSampleWebsite } from '../sample/sample-website.ts';
import { hasOpenOrder, seatedParties } from '../tables/free-table.ts';

async function archiveSample(
  db: Writer,
  table: ListedTable,
  inUse: readonly (string | null)[],
): Promise<void> {
  for (const { id, sample } of await listed(db, table)) {
    if (sample && !inUse.includes(id)) await db.update(table, id, { archivedAt: db.now });
  }
}

/** One that the owner gave a variant or an add-on of their own stays. */
async function removeSampleItems(context: CommandContext): Promise<void> {
  const { db } = context;
  const allOptions = await listed(db, 'menuOptions');
  const pours = await readPours(db);
  for (const item of await listed(db, 'menuItems')) {
    const options = allOptions.filter(({ menuItemId }) => menuItemId === item.id);
    if (![item, ...options].every(({ sample }) => sample)) continue;
    await deleteItem(context, item);
    for (const { id } of options) await db.update('menuOptions', id, { archivedAt: db.now });
    for (const { id } of [item, ...options]) if (pours.has(id)) await db.delete('pours', id);
  }
}

async function claimedTableIds(db: Writer): Promise<string[]> {
  const expected = await db
    .selectFrom('reservations')
    .select('tableIds')
    .where('status', '=', 'booked')
    .where('endsAt', '>', db.now)
    .execute();
  const claimed = [...expected, ...(await seatedParties(db))].flatMap(({ tableIds }) => tableIds);
  for (const { id } of await listed(db, 'diningTables')) if (await hasOpenOrder(db, [id])) claimed.push(id);
  return claimed;
}

/** Archived, as any deleted item is, since kept sales may name it. What the owner's own records use stays. */
export async function removeSampleData(context: CommandContext): Promise<void> {
  const { db } = context;
  await removeSampleItems(context);
  const usedByItems = (await listed(db, 'menuItems')).flatMap((item) => [
    item.categoryId,
    ...item.taxIds,
    ...(item.takeawayTaxIds ?? []),
    ...(item.deliveryTaxIds ?? []),
  ]);
  await archiveSample(db, 'categories', usedByItems);
  await archiveSample(db, 'taxes', usedByItems);
  await archiveSample(db, 'diningTables', await claimedTableIds(db));
  await switchOffWithSample(db);
  await removeSampleWebsite(db);
}
