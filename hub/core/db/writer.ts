import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '#shared/group-by.ts';
import type { Engine } from './engine.ts';
import { isTouched, type Derived, type Memory } from './memory.ts';
import { checkSelling, SALES_CHANGED_HANDS } from './not-selling.ts';
import { Reader } from './reader.ts';
import { TABLE_KINDS, type TableName, type Tables, type TenantRow, type Write } from './tables.ts';

export { newId } from './ids.ts';

/** The fields to change. One left undefined keeps its value. */
export type Patch<Name extends TableName> = Partial<Omit<Tables[Name], 'id'>>;

/** A stored row without its key. */
export function fieldsOf(row: object): Write['fields'] {
  return Object.fromEntries(Object.entries(row).filter(([name]) => name !== 'id' && name !== 'tenantId'));
}

/** One restaurant inside one transaction. Nothing else writes, so every write is recorded. */
export class Writer extends Reader {
  readonly writes: Write[] = [];
  /** Kept beside `writes`, which an import makes too long to search for each of its rows. */
  readonly tablesWritten = new Set<TableName>();
  /** By each update, the row as it stood before. */
  private readonly before = new Map<Write, object>();
  private readonly memory: Memory;
  private readonly locked: TenantRow;
  private takesLateSales = false;

  constructor(engine: Engine, locked: TenantRow, now: number, memory: Memory) {
    super(engine, locked.id, now);
    this.locked = locked;
    this.memory = memory;
  }

  override tenant(): Promise<TenantRow> {
    return Promise.resolve(this.locked);
  }

  override recall<Value>(derived: Derived<Value>): Promise<Value> {
    // What this transaction has changed may yet be rolled back.
    return isTouched(derived, this.tablesWritten)
      ? derived.read(this)
      : this.memory.recall(derived, this, this.locked.seq);
  }

  async insert<Name extends TableName>(
    table: Name,
    rowOrRows: Tables[Name] | readonly Tables[Name][],
  ): Promise<void> {
    const rows: readonly { id: string; tenantId?: string }[] = 'id' in rowOrRows ? [rowOrRows] : rowOrRows;
    this.checkWritable(table);
    await this.rows.insert(
      table,
      rows.map((row) => ({ ...row, tenantId: this.tenantId })),
    );
    // A copy of a stored row has its tenant's id, which is no field and must not travel.
    for (const { id, tenantId: _, ...fields } of rows)
      this.record({ tableName: table, rowId: id, kind: 'insert', fields });
  }

  /** For a name that another restaurant may hold, or be taking just now. */
  async insertIfFree(table: 'publicNames', row: Tables['publicNames']): Promise<boolean> {
    const isFree = await this.rows.insertIfFree(table, { ...row, tenantId: this.tenantId });
    if (isFree) this.record({ tableName: table, rowId: row.id, kind: 'insert', fields: fieldsOf(row) });
    return isFree;
  }

  /** Repeating a field's value is no edit of it. Resolves to whether anything changed. */
  async update<Name extends TableName>(table: Name, id: string, patch: Patch<Name>): Promise<boolean> {
    const row = await this.get(table, id);
    const before = new Map(Object.entries(row));
    const edits = Object.entries(patch).filter(
      ([name, value]) => value !== undefined && !isDeepStrictEqual(value, before.get(name)),
    );
    if (edits.length === 0) return false;
    this.checkWritable(table);
    const fields = Object.fromEntries(edits);
    await this.rows.update(table, { tenantId: this.tenantId, id }, fields);
    const write: Write = { tableName: table, rowId: id, kind: 'update', fields };
    this.record(write);
    this.before.set(write, row);
    return true;
  }

  /** A row on either side of one of this transaction's updates. */
  editOf<Name extends TableName>(table: Name, write: Write): Record<'was' | 'now', Tables[Name]> | undefined {
    // The write's table says what its row is.
    const was = write.tableName === table ? (this.before.get(write) as Tables[Name] | undefined) : undefined;
    return was && { was, now: { ...was, ...write.fields } };
  }

  /** The restaurant's own row belongs to this database alone, so it is not logged. */
  async updateTenant(patch: Partial<Omit<TenantRow, 'id'>>): Promise<void> {
    await this.rows.update('tenants', { id: this.tenantId }, patch);
    if (patch.notSelling !== undefined && patch.notSelling !== this.locked.notSelling)
      this.record(SALES_CHANGED_HANDS);
    Object.assign(this.locked, patch);
  }

  async delete(table: TableName, id: string): Promise<void> {
    this.checkWritable(table);
    await this.rows.delete(table, { tenantId: this.tenantId, id });
    this.record({ tableName: table, rowId: id, kind: 'delete', fields: {} });
  }

  /** A sale that has already been made is stored even where no new one may be. */
  allowLateSale(): void {
    this.takesLateSales = true;
  }

  /** Logs a row as it stands, so that it replaces whatever another copy holds. */
  async restate(table: TableName, id: string): Promise<void> {
    const fields = fieldsOf(await this.get(table, id));
    this.record({ tableName: table, rowId: id, kind: 'update', fields });
  }

  /** For sync: `edits` is what another copy's changes come to here, and `changes` go into the log as they came. */
  async takeIn(edits: readonly Write[], changes: readonly Write[]): Promise<void> {
    const { rows, tenantId } = this;
    const ofKind = (kind: Write['kind']): Write[] => edits.filter((edit) => edit.kind === kind);
    // In this order, a phone or an invoice number is given up before another row takes it.
    for (const { tableName, rowId: id } of ofKind('delete')) await rows.delete(tableName, { tenantId, id });
    for (const { tableName, rowId: id, fields } of ofKind('update'))
      await rows.update(tableName, { tenantId, id }, fields);
    for (const [table, added] of groupBy(ofKind('insert'), ({ tableName }) => tableName)) {
      await rows.insert(
        table,
        added.map(({ rowId: id, fields }) => ({ ...fields, id, tenantId })),
      );
    }
    for (const change of changes) this.record(change);
  }

  private record(write: Write): void {
    this.writes.push(write);
    this.tablesWritten.add(write.tableName);
  }

  private checkWritable(table: TableName): void {
    if (TABLE_KINDS[table] === 'service' && !this.takesLateSales) checkSelling(this.locked);
  }
}
