import { CompiledQuery } from 'kysely';
import { sqlName, type Engine } from './engine.ts';

type Fields = Record<string, unknown>;

// Well under both engines' limits on parameters, for the widest table.
const ROWS_PER_INSERT = 200;

function toStored(value: unknown): unknown {
  return typeof value === 'object' && value !== null && !Buffer.isBuffer(value)
    ? JSON.stringify(value)
    : value;
}

const quoted = (name: string): string => `"${sqlName(name)}"`;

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
    const suffix = lock && this.engine.kind === 'postgres' ? ' for update' : '';
    const sql = `select * from ${quoted(table)} where ${equalities(key, ' and ')}${suffix}`;
    return (await this.run<Row>(sql, Object.values(key)))[0];
  }

  /** Every row has the same fields as the first. */
  async insert(table: string, rows: readonly Fields[]): Promise<void> {
    const names = Object.keys(rows[0] ?? {});
    const tuple = `(${names.map(() => '?').join(',')})`;
    for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
      const batch = rows.slice(from, from + ROWS_PER_INSERT);
      const sql = `insert into ${quoted(table)} (${names.map(quoted).join(',')}) values ${batch.map(() => tuple).join(',')}`;
      await this.run(
        sql,
        batch.flatMap((row) => names.map((name) => toStored(row[name]))),
      );
    }
  }

  async update(table: string, key: Fields, fields: Fields): Promise<void> {
    const sql = `update ${quoted(table)} set ${equalities(fields, ',')} where ${equalities(key, ' and ')}`;
    await this.run(sql, [...Object.values(fields).map(toStored), ...Object.values(key)]);
  }

  async delete(table: string, key: Fields): Promise<void> {
    await this.run(`delete from ${quoted(table)} where ${equalities(key, ' and ')}`, Object.values(key));
  }

  private async run<Row>(sql: string, parameters: unknown[]): Promise<Row[]> {
    let count = 0;
    const spelt = this.engine.kind === 'postgres' ? sql.replace(/\?/g, () => `$${++count}`) : sql;
    return (await this.engine.kysely.executeQuery<Row>(CompiledQuery.raw(spelt, parameters))).rows;
  }
}

function equalities(fields: Fields, separator: string): string {
  return Object.keys(fields)
    .map((name) => `${quoted(name)} = ?`)
    .join(separator);
}
