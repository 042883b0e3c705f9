import type { Kysely } from 'kysely';
import type pg from 'pg';
import { toSnakeCase } from '#shared/api/snake-cased.ts';
import type { Unconfined } from './tables.ts';

/** SQLite or PostgreSQL, made to look alike: camelCase names, and real booleans, numbers and JSON. */
export interface Engine {
  kind: 'sqlite' | 'postgres';
  kysely: Kysely<Unconfined>;
  /**
   * Runs a statement on the spot, where the engine lives in this process. Answers nothing if the statement must
   * wait for another's transaction.
   */
  runAtOnce?: (sql: string, parameters: unknown[], holdsTransaction: boolean) => unknown[] | undefined;
  /** A safe copy of the live database, where the engine can make one. Resolves to its file's name. */
  backUp?: (label: string) => Promise<string>;
  /** A connection of its own, not yet open, where several nodes can share the database. */
  dial?: () => pg.Client;
  /** How many queries are waiting for a connection, where there is a pool of them. */
  waiting?: () => number;
}

/** The database is down or swamped. What was asked is not at fault, and can be asked again. */
export class DatabaseAway extends Error {
  constructor(cause: unknown) {
    // A name with several addresses fails once for each.
    const causes: unknown[] = cause instanceof AggregateError ? cause.errors : [cause];
    super(causes.map((each) => (each instanceof Error ? each.message : String(each))).join('; '), { cause });
  }
}

function remembered(rename: (name: string) => string): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    const renamed = known.get(name) ?? rename(name);
    known.set(name, renamed);
    return renamed;
  };
}

// Renaming as the SQL is written spares the copy of every query that Kysely's CamelCasePlugin makes.
export const sqlName = remembered(toSnakeCase);
export const fieldName = remembered((name) =>
  name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
);
