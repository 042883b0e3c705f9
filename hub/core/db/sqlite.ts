import { renameSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  IdentifierNode,
  Kysely,
  SqliteDialect,
  SqliteQueryCompiler,
  type QueryCompiler,
  type SqliteStatement,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import { fieldName, sqlName, type Engine } from './engine.ts';

const CACHED_STATEMENTS = 500;

class SnakeCaseCompiler extends SqliteQueryCompiler {
  protected override visitIdentifier(node: IdentifierNode): void {
    super.visitIdentifier(IdentifierNode.create(sqlName(node.name)));
  }
}

class Dialect extends SqliteDialect {
  override createQueryCompiler(): QueryCompiler {
    return new SnakeCaseCompiler();
  }
}

// SQLite has neither type, but remembers what a column was declared as.
const DECODERS: Record<string, (stored: unknown) => unknown> = {
  boolean: Boolean,
  json: (stored): unknown => JSON.parse(String(stored)),
};

const encode = (parameters: readonly unknown[]): unknown[] =>
  parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));

function adapt(statement: Sqlite.Statement<unknown[], unknown[]>): SqliteStatement {
  const columns = statement.reader ? statement.raw().columns() : [];
  const fields = columns.map(({ name, type }) => ({
    name: fieldName(name),
    decode: DECODERS[type?.toLowerCase() ?? ''],
  }));
  // A row grown field by field would turn into a hash table, which is slow to read and to copy.
  const blank: Record<string, unknown> = Object.fromEntries(fields.map(({ name }) => [name, null]));
  const toRow = (values: unknown[]): Record<string, unknown> => {
    const row = { ...blank };
    fields.forEach(({ name, decode }, index) => {
      const value = values[index];
      if (value !== null) row[name] = decode ? decode(value) : value;
    });
    return row;
  };
  return {
    reader: statement.reader,
    run: (parameters) => statement.run(encode(parameters)),
    all: (parameters) => statement.all(encode(parameters)).map(toRow),
    *iterate(parameters) {
      for (const values of statement.iterate(encode(parameters))) yield toRow(values);
    },
  };
}

export function openSqlite(file: string): Engine {
  const sqlite = new Sqlite(file);
  sqlite.pragma('journal_mode = WAL');
  // A reopened WAL database falls back to NORMAL, which can lose the last orders in a power cut.
  sqlite.pragma('synchronous = FULL');
  // On macOS a plain fsync stops at the drive's cache.
  sqlite.pragma('fullfsync = ON');

  const statements = new LRUCache<string, SqliteStatement>({
    max: CACHED_STATEMENTS,
    memoMethod: (sql) => adapt(sqlite.prepare(sql)),
  });
  const prepare = (sql: string): SqliteStatement => {
    // A full disk ends the transaction by itself. A failing rollback would then hide the real error.
    if (sql === 'rollback' && !sqlite.inTransaction) return statements.memo('select 1');
    return statements.memo(sql);
  };

  return {
    kind: 'sqlite',
    kysely: new Kysely({ dialect: new Dialect({ database: { prepare, close: () => sqlite.close() } }) }),
    runAtOnce(sql, parameters, holdsTransaction) {
      if (sqlite.inTransaction !== holdsTransaction) return undefined;
      const statement = prepare(sql);
      if (statement.reader) return statement.all(parameters);
      statement.run(parameters);
      return [];
    },
    async backUp(label) {
      const copy = `${file}.${label}`;
      try {
        await sqlite.backup(`${copy}.partial`);
        renameSync(`${copy}.partial`, copy);
        return basename(copy);
      } finally {
        // Half a copy left on a full disk would keep it full.
        rmSync(`${copy}.partial`, { force: true });
      }
    },
  };
}
