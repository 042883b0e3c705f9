import type { Reader } from '#core/db/reader.ts';
import type { Tables } from '#core/db/tables.ts';

/** The tables whose rows the owner lists, orders and archives. */
export type ListedTable =
  | 'paymentTypes'
  | 'taxes'
  | 'diningTables'
  | 'categories'
  | 'menuItems'
  | 'menuOptions';

/** What is not archived, in the owner's order. */
export async function listed<Name extends ListedTable>(db: Reader, table: Name): Promise<Tables[Name][]> {
  const anyListed: ListedTable = table;
  const rows: unknown[] = await db
    .selectFrom(anyListed)
    .selectAll()
    .where('archivedAt', 'is', null)
    .orderBy('position')
    .orderBy('id')
    .execute();
  // Kysely cannot type a query over a table that is only known by its kind.
  return rows as Tables[Name][];
}

/** Undefined for one that is archived, as for one that never was. */
export async function findListed<Name extends ListedTable>(
  db: Reader,
  table: Name,
  id: string,
): Promise<Tables[Name] | undefined> {
  const row = await db.find(table, id);
  return row?.archivedAt === null ? row : undefined;
}
