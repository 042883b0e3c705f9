import type { Reader } from '#core/db/reader.ts';
import type { Tables } from '#core/db/tables.ts';
import { newId, type Patch, type Writer } from '#core/db/writer.ts';
import type { Added, Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';

/** The tables whose rows the owner lists, orders and archives. */
export type ListedTable =
  | 'paymentTypes'
  | 'taxes'
  | 'diningTables'
  | 'categories'
  | 'menuItems'
  | 'menuOptions'
  | 'addonGroups'
  | 'stations'
  | 'diningAreas'
  | 'testimonials';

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

/** What the owner gives for a new row. */
export type NewListed<Name extends ListedTable> = Omit<
  Tables[Name],
  'id' | 'position' | 'sample' | 'archivedAt'
>;

/** One of the owner's lists, and the edits that all of them share. */
export class OwnersList<Name extends ListedTable> {
  private readonly table: Name;
  private readonly noun: string;
  private readonly holds: (row: Tables[Name]) => boolean;

  /** `holds` narrows the list to part of its table, such as one item's variants. */
  constructor(table: Name, noun: string, holds: (row: Tables[Name]) => boolean = () => true) {
    this.table = table;
    this.noun = noun;
    this.holds = holds;
  }

  /** 404 suits an id in a path, and 400 one in a body. */
  missing(status: 400 | 404 = 404): Refusal {
    return new Refusal(status, `${this.noun} not found. It may have been deleted.`);
  }

  async get(db: Reader, id: string, status?: 400): Promise<Tables[Name]> {
    const row = await findListed(db, this.table, id);
    if (!row || !this.holds(row)) throw this.missing(status);
    return row;
  }

  /** At the end of the list. */
  async add(db: Writer, fields: NewListed<Name>): Promise<Added> {
    const anyListed: ListedTable = this.table;
    const last = await db
      .selectFrom(anyListed)
      .select('position')
      .orderBy('position', 'desc')
      .limit(1)
      .executeTakeFirst();
    const place = { id: newId(), position: (last?.position ?? -1) + 1, sample: false, archivedAt: null };
    // The compiler cannot see that these are the very fields `NewListed` leaves out.
    await db.insert(this.table, { ...fields, ...place } as Tables[Name]);
    return { message: `${this.noun} added.`, id: place.id };
  }

  async update(db: Writer, id: string, patch: Patch<Name>): Promise<Done> {
    await this.get(db, id);
    await db.update(this.table, id, patch);
    return { message: `${this.noun} updated.` };
  }

  async archive(db: Writer, id: string): Promise<Done> {
    await this.get(db, id);
    await db.update<ListedTable>(this.table, id, { archivedAt: db.now });
    return { message: `${this.noun} deleted.` };
  }

  /** The rows named share out the places they hold, so one category's items can be sorted by themselves. */
  async reorder(db: Writer, ids: readonly string[]): Promise<Done> {
    const rows = (await listed(db, this.table)).filter(this.holds);
    const named = new Set(ids);
    if (rows.filter(({ id }) => named.has(id)).length < ids.length) throw this.missing(400);

    let next = 0;
    let position = -1;
    for (const row of rows) {
      // Rows added at the hub and in the cloud while they were apart can hold the same position.
      position = Math.max(position + 1, row.position);
      const id = named.has(row.id) ? ids[next++] : row.id;
      if (id) await db.update<ListedTable>(this.table, id, { position });
    }
    return { message: 'The new order is saved.' };
  }
}
