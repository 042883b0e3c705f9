import { isDeepStrictEqual } from 'node:util';
import type { Reader } from '#core/db/reader.ts';
import type { TableName, Tables } from '#core/db/tables.ts';
import type { Patch, Writer } from '#core/db/writer.ts';
import type { PreviewRow } from '#shared/api/imports.ts';

export type Action = Exclude<PreviewRow['action'], 'skip'>;

/** The fields of a patch that would change a row. */
export function changesTo<Row extends object>(row: Row, patch: Partial<Row>): Partial<Row> {
  const changes: Partial<Row> = {};
  for (const field in patch)
    if (patch[field] !== undefined && !isDeepStrictEqual(patch[field], row[field]))
      changes[field] = patch[field];
  return changes;
}

export const isEmpty = (changes: object): boolean => Object.keys(changes).length === 0;

/** All that an import would write, and what each row of its file comes to. A preview is a plan not carried out. */
export class Plan {
  readonly counts: Record<Action, number> = { create: 0, update: 0, unchanged: 0 };
  readonly rows = new Map<number, PreviewRow>();
  private readonly additions = new Map<TableName, Tables[TableName][]>();
  private readonly edits: ((db: Writer) => Promise<unknown>)[] = [];

  private readonly drawnFrom: readonly TableName[];

  constructor(drawnFrom: readonly TableName[]) {
    this.drawnFrom = drawnFrom;
  }

  /** Whether none of the tables that it was drawn from has changed after a `seq`. */
  async stillHolds(db: Reader, seq: number): Promise<boolean> {
    const change = await db
      .selectFrom('changes')
      .select('seq')
      .where('seq', '>', seq)
      .where('tableName', 'in', this.drawnFrom)
      .limit(1)
      .executeTakeFirst();
    return !change;
  }

  add<Name extends TableName>(table: Name, row: Tables[Name]): void {
    const rows = this.additions.get(table) ?? [];
    rows.push(row);
    this.additions.set(table, rows);
  }

  edit<Name extends TableName>(table: Name, id: string, patch: Patch<Name>): void {
    if (!isEmpty(patch)) this.edits.push((db) => db.update(table, id, patch));
  }

  /** An item and its first variant may share a row, which then tells of both. */
  tell(row: number, name: string, action: Action, details: readonly (string | false | undefined)[]): void {
    const told = this.rows.get(row);
    const isNews = !told || told.action === 'unchanged';
    const detail = [told?.detail, ...details].filter(Boolean).join(' · ');
    this.rows.set(row, { row, name, action: isNews ? action : told.action, detail });
  }

  async carryOut(db: Writer): Promise<void> {
    for (const [table, rows] of this.additions) await db.insert(table, rows);
    for (const edit of this.edits) await edit(db);
  }
}
