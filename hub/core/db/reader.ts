import type { Kysely } from 'kysely';
import { confineTo } from './confine.ts';
import type { Engine } from './engine.ts';
import type { Derived } from './memory.ts';
import { Rows } from './rows.ts';
import type { Readable, TableName, Tables, TenantRow } from './tables.ts';

/** Reads one restaurant. No query made through it can see another's rows. */
export class Reader {
  readonly tenantId: string;
  /** The time of this request or transaction, in epoch milliseconds. */
  readonly now: number;
  protected readonly rows: Rows;
  private readonly engine: Engine;
  private confined: Kysely<Readable> | undefined;

  constructor(engine: Engine, tenantId: string, now: number) {
    this.engine = engine;
    this.rows = new Rows(engine);
    this.tenantId = tenantId;
    this.now = now;
  }

  get selectFrom(): Kysely<Readable>['selectFrom'] {
    // The cast only hides `tenantId` and the tables that belong to no restaurant.
    this.confined ??= this.engine.kysely.withPlugin(confineTo(this.tenantId)) as unknown as Kysely<Readable>;
    return this.confined.selectFrom.bind(this.confined);
  }

  find<Name extends TableName>(table: Name, id: string): Promise<Tables[Name] | undefined> {
    return this.rows.find<Tables[Name]>(table, { tenantId: this.tenantId, id });
  }

  /** For a row that must exist, because another refers to it. */
  async get<Name extends TableName>(table: Name, id: string): Promise<Tables[Name]> {
    const row = await this.find(table, id);
    if (!row) throw new Error(`${table} has no row ${id}`);
    return row;
  }

  /** Those of the ids that have a row, in no order. */
  findEach<Name extends TableName>(table: Name, ids: Iterable<string>): Promise<Tables[Name][]> {
    return this.rows.findEach<Tables[Name]>(table, this.tenantId, [...new Set(ids)]);
  }

  /** The rows whose fields equal these. Quicker than `selectFrom`, for the path that every order takes. */
  findAll<Name extends TableName>(
    table: Name,
    equal: Partial<Tables[Name]>,
    orderBy: keyof Tables[Name] & string,
  ): Promise<Tables[Name][]> {
    return this.rows.findAll<Tables[Name]>(table, { ...equal, tenantId: this.tenantId }, orderBy);
  }

  /** Counted from the rows themselves, so a refused command leaves no gap and no counter can drift. */
  async nextNumber<Name extends TableName>(
    table: Name,
    column: keyof Tables[Name] & string,
    within: Partial<Tables[Name]>,
  ): Promise<number> {
    return (await this.rows.highest(table, column, { ...within, tenantId: this.tenantId })) + 1;
  }

  /** Inside a transaction the value may be shared with other requests: do not change it. */
  recall<Value>(derived: Derived<Value>): Promise<Value> {
    return derived.read(this);
  }

  async tenant(): Promise<TenantRow> {
    const tenant = await this.rows.find<TenantRow>('tenants', { id: this.tenantId });
    if (!tenant) throw new Error(`No restaurant ${this.tenantId}`);
    return tenant;
  }
}
