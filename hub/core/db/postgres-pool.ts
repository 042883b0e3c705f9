import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { DatabaseAway } from './engine.ts';

// A broken connection, a server that is stopping or starting, and a transaction ended for pausing too long.
const ENDS_THE_SESSION = /^(08|57P|25P03)/;

// After this the operating system starts asking whether a silent server is still there.
const LONGEST_SILENCE_MS = 10_000;

/** A pool that outlives its server: while that is away every query fails with `DatabaseAway`, and nothing else does. */
export function steadyPool(settings: pg.PoolConfig): PostgresPool & { waiting: () => number } {
  const pool = new pg.Pool({ ...settings, keepAliveInitialDelayMillis: LONGEST_SILENCE_MS });
  const broken = new WeakSet<pg.PoolClient>();
  // An error that nobody listens for ends the process, and the pool listens only to idle connections.
  pool.on('connect', (client) => client.on('error', () => broken.add(client)));
  pool.on('error', (_error, client) => broken.add(client));

  function lend(client: pg.PoolClient): PostgresPoolClient {
    const query = (sql: string, values: unknown[]): Promise<pg.QueryResult> =>
      client.query(sql, values).catch((error: unknown) => {
        if (error instanceof pg.DatabaseError && ENDS_THE_SESSION.test(error.code ?? '')) broken.add(client);
        throw broken.has(client) ? new DatabaseAway(error) : error;
      });
    // Kysely's type also has a form for cursors, which it uses only when given a cursor class.
    return { query, release: () => client.release(broken.has(client)) } as unknown as PostgresPoolClient;
  }

  return {
    connect: () =>
      pool.connect().then(lend, (error: unknown) => {
        throw new DatabaseAway(error);
      }),
    waiting: () => pool.waitingCount,
    end: () => pool.end(),
  };
}
