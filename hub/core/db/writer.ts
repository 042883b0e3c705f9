import { isDeepStrictEqual } from 'node:util';
import type { Engine } from './engine.ts';
import { isTouched, type Derived, type Memory } from './memory.ts';
import { Reader } from './reader.ts';
import type { TableName, Tables, TenantRow, Write } from './tables.ts';

export { newId } from './ids.ts';

/** The fields to change. One left undefined keeps its value. */
export type Patch<Name extends TableName> = Partial<Omit<Tables[Name], 'id'>>;

/** One restaurant inside one transaction. Nothing else writes, so every write is recorded. */
export class Writer extends Reader {
  readonly writes: Write[] = [];
  private readonly memory: Memory;
  private readonly locked: TenantRow;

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
    return isTouched(derived, this.writes)
      ? derived.read(this)
      : this.memory.recall(derived, this, this.locked.seq);
  }

  async insert<Name extends TableName>(
    table: Name,
    rowOrRows: Tables[Name] | readonly Tables[Name][],
  ): Promise<void> {
    const rows: readonly { id: string }[] = 'id' in rowOrRows ? [rowOrRows] : rowOrRows;
    await this.rows.insert(
      table,
      rows.map((row) => ({ ...row, tenantId: this.tenantId })),
    );
    for (const { id, ...fields } of rows)
      this.writes.push({ tableName: table, rowId: id, kind: 'insert', fields });
  }

  /** Repeating a field's value is no edit of it. Resolves to whether anything changed. */
  async update<Name extends TableName>(table: Name, id: string, patch: Patch<Name>): Promise<boolean> {
    const before = new Map(Object.entries(await this.get(table, id)));
    const edits = Object.entries(patch).filter(
      ([name, value]) => value !== undefined && !isDeepStrictEqual(value, before.get(name)),
    );
    if (edits.length === 0) return false;
    const fields = Object.fromEntries(edits);
    await this.rows.update(table, { tenantId: this.tenantId, id }, fields);
    this.writes.push({ tableName: table, rowId: id, kind: 'update', fields });
    return true;
  }

  /** The restaurant's own row belongs to this database alone, so it is not logged. */
  async updateTenant(patch: Partial<Omit<TenantRow, 'id'>>): Promise<void> {
    await this.rows.update('tenants', { id: this.tenantId }, patch);
    Object.assign(this.locked, patch);
  }

  async delete(table: TableName, id: string): Promise<void> {
    await this.rows.delete(table, { tenantId: this.tenantId, id });
    this.writes.push({ tableName: table, rowId: id, kind: 'delete', fields: {} });
  }
}
