import {
  IdentifierNode,
  Kysely,
  PostgresDialect,
  PostgresQueryCompiler,
  type KyselyPlugin,
  type QueryCompiler,
} from 'kysely';
import pg from 'pg';
import { fieldName, sqlName, type Engine } from './engine.ts';
import { steadyPool } from './postgres-pool.ts';

const POOL_SIZE = 20;
const PATIENCE_MS = 10_000;
// A node that freezes in a transaction would else keep its restaurant locked, on every node.
const LONGEST_PAUSE_IN_TRANSACTION_MS = 30_000;

class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override visitIdentifier(node: IdentifierNode): void {
    super.visitIdentifier(IdentifierNode.create(sqlName(node.name)));
  }
}

class Dialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new SnakeCaseCompiler();
  }
}

const camelCaseRows: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  transformResult: ({ result }) =>
    Promise.resolve({
      ...result,
      rows: result.rows.map((row) =>
        Object.fromEntries(Object.entries(row).map(([name, value]) => [fieldName(name), value])),
      ),
    }),
};

export function openPostgres(connectionString: string, { poolSize = POOL_SIZE } = {}): Engine {
  // Instants, amounts, counts and sums all fit a safe integer; `pg` would hand them over as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const settings = { connectionString, types, keepAlive: true, connectionTimeoutMillis: PATIENCE_MS };
  const pool = steadyPool({
    ...settings,
    application_name: 'servery',
    max: poolSize,
    idle_in_transaction_session_timeout: LONGEST_PAUSE_IN_TRANSACTION_MS,
  });
  return {
    kind: 'postgres',
    kysely: new Kysely({ dialect: new Dialect({ pool }), plugins: [camelCaseRows] }),
    waiting: () => pool.waiting(),
    dial: () => new pg.Client({ ...settings, query_timeout: PATIENCE_MS }),
  };
}
