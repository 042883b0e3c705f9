import { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import { sqlName, type Engine } from './engine.ts';

type Fields = Record<string, unknown>;

// Well under both engines' limits on parameters, for the widest table.
const ROWS_PER_INSERT = 200;
// From here on, PostgreSQL and its driver read one JSON document faster than a parameter for each value.
const MANY_ROWS = 40;

/** Statements by their shape, so that each is written once. */
const written = new LRUCache<string, CompiledQuery>({ max: 500 });

function toStored(value: unknown): unknown {
  return typeof value === 'object' && value !== null && !Buffer.isBuffer(value)
    ? JSON.stringify(value)
    : value;
}

const quoted = (name: string): string => `"${sqlName(name)}"`;
const equalities = (names: readonly string[]): string[] => names.map((name) => `${quoted(name)} = ?`);
const where = (key: Fields): string => `where ${equalities(Object.keys(key)).join(' and ')}`;
const shapeOf = (fields: Fields): string => Object.keys(fields).join();

/**
 * Reads and writes rows by key. These few statements are most of every command, so they are written directly
 * rather than built and compiled each time. Names come from the code, never from a request.
 */
export class Rows {
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  async find<Row>(table: string, key: Fields, lock = false): Promise<Row | undefined> {
    const suffix = lock && this.engine.kind === 'postgres' ? 'for update' : '';
    return (await this.select<Row>(table, '*', key, suffix))[0];
  }

  findAll<Row>(table: string, key: Fields, orderBy: string): Promise<Row[]> {
    return this.select<Row>(table, '*', key, `order by ${quoted(orderBy)}`);
  }

  /** The ids go as one parameter, so that one statement serves however many there are. */
  async findEach<Row>(table: string, tenantId: string, ids: readonly string[]): Promise<Row[]> {
    if (ids.length === 0) return [];
    const isPostgres = this.engine.kind === 'postgres';
    const among = isPostgres ? '= any(?)' : 'in (select value from json_each(?))';
    return this.run<Row>(
      `each ${table}`,
      [tenantId, isPostgres ? ids : JSON.stringify(ids)],
      () => `select * from ${quoted(table)} where tenant_id = ? and id ${among}`,
    );
  }

  /** Zero when no row matches. */
  async highest(table: string, column: string, key: Fields): Promise<number> {
    const [row] = await this.select<{ highest: number | null }>(
      table,
      `max(${quoted(column)}) as highest`,
      key,
      '',
    );
    return row?.highest ?? 0;
  }

  /** Every row has the same fields as the first. */
  async insert(table: string, rows: readonly Fields[]): Promise<void> {
    const names = Object.keys(rows[0] ?? {});
    if (this.engine.kind === 'postgres' && rows.length >= MANY_ROWS && !names.includes('bytes'))
      return this.insertAsDocument(table, names, rows);
    for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
      const batch = rows.slice(from, from + ROWS_PER_INSERT);
      const values: unknown[] = [];
      for (const row of batch) for (const name of names) values.push(toStored(row[name]));
      await this.run(`insert ${table} ${batch.length} ${names.join()}`, values, () => {
        const tuples = batch.map(() => `(${names.map(() => '?').join()})`);
        return `insert into ${quoted(table)} (${names.map(quoted).join()}) values ${tuples.join()}`;
      });
    }
  }

  /** Resolves to false if a unique index already holds it, which leaves the transaction unharmed. */
  async insertIfFree(table: string, row: Fields): Promise<boolean> {
    const names = Object.keys(row);
    const added = await this.run(`free ${table} ${names.join()}`, Object.values(row).map(toStored), () => {
      const values = names.map(() => '?').join();
      return `insert into ${quoted(table)} (${names.map(quoted).join()}) values (${values}) on conflict do nothing returning id`;
    });
    return added.length > 0;
  }

  async update(table: string, key: Fields, fields: Fields): Promise<void> {
    await this.run(
      `update ${table} ${shapeOf(fields)} ${shapeOf(key)}`,
      [...Object.values(fields).map(toStored), ...Object.values(key)],
      () => `update ${quoted(table)} set ${equalities(Object.keys(fields)).join()} ${where(key)}`,
    );
  }

  async delete(table: string, key: Fields): Promise<void> {
    await this.run(
      `delete ${table} ${shapeOf(key)}`,
      Object.values(key),
      () => `delete from ${quoted(table)} ${where(key)}`,
    );
  }

  private async insertAsDocument(table: string, names: string[], rows: readonly Fields[]): Promise<void> {
    const document = rows.map((row) => {
      const renamed: Fields = {};
      for (const name of names) renamed[sqlName(name)] = row[name];
      return renamed;
    });
    await this.run(`document ${table} ${names.join()}`, [JSON.stringify(document)], () => {
      const columns = names.map(quoted).join();
      return `insert into ${quoted(table)} (${columns}) select ${columns} from json_populate_recordset(null::${quoted(table)}, ?)`;
    });
  }

  private select<Row>(table: string, columns: string, key: Fields, suffix: string): Promise<Row[]> {
    const sql = (): string => `select ${columns} from ${quoted(table)} ${where(key)} ${suffix}`;
    return this.run<Row>(`${columns} ${table} ${shapeOf(key)} ${suffix}`, Object.values(key), sql);
  }

  private async run<Row>(shape: string, parameters: unknown[], sql: () => string): Promise<Row[]> {
    const { kind, kysely, runAtOnce } = this.engine;
    let statement = written.get(kind + shape);
    if (!statement) {
      let count = 0;
      statement = CompiledQuery.raw(kind === 'postgres' ? sql().replace(/\?/g, () => `$${++count}`) : sql());
      written.set(kind + shape, statement);
    }
    const rows = runAtOnce?.(statement.sql, parameters, kysely.isTransaction) as Row[] | undefined;
    return rows ?? (await kysely.executeQuery<Row>({ ...statement, parameters })).rows;
  }
}
