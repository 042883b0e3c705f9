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

export function openPostgres(connectionString: string, onError: (error: Error) => void): Engine {
  // Instants, amounts, counts and sums all fit a safe integer; `pg` would hand them over as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString, types });
  // An idle connection that drops must not take the process with it.
  pool.on('error', onError);
  return {
    kind: 'postgres',
    kysely: new Kysely({ dialect: new Dialect({ pool }), plugins: [camelCaseRows] }),
  };
}
