import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { appendToLog } from '../changes/change-log.ts';
import { firstStamp } from '../changes/hybrid-clock.ts';
import { trimLog } from '../changes/trim-log.ts';
import { Turns } from '../turns.ts';
import { CommitFeed, type Commit, type CommitListener } from './commit-feed.ts';
import { Directory } from './directory.ts';
import type { Engine } from './engine.ts';
import { newOrigin } from './fresh-start.ts';
import { HubKeys } from './hub-keys.ts';
import { Memory } from './memory.ts';
import { Reader } from './reader.ts';
import { Rows } from './rows.ts';
import { SnapshotReader } from './snapshot-reader.ts';
import type { TenantRow } from './tables.ts';
import { newId, Writer } from './writer.ts';

// Twice as many as one cloud node is meant to serve at a time.
const REMEMBERED_RESTAURANTS = 2000;

/** Epoch milliseconds. */
export type Clock = () => number;

export type { Commit, CommitListener };

/** All the restaurants in one database. Hands out handles that are each confined to one of them. */
export class Database {
  readonly clock: Clock;
  readonly directory: Directory;
  readonly hubKeys: HubKeys;
  private readonly engine: Engine;
  private readonly turns = new Turns();
  private readonly memories = new LRUCache<string, Memory>({
    max: REMEMBERED_RESTAURANTS,
    memoMethod: () => new Memory(),
  });
  readonly feed = new CommitFeed(this.turns, (tenantId) => this.reader(tenantId));
  private readonly lastSteps: ((db: Writer) => Promise<void>)[] = [];
  private readonly failureListeners: ((error: unknown) => void)[] = [];

  constructor(engine: Engine, clock: Clock = Date.now) {
    this.engine = engine;
    this.clock = clock;
    this.directory = new Directory(engine);
    this.hubKeys = new HubKeys(engine);
  }

  /** Undefined where the engine makes no copies of its own. Never call it inside `read` or `write`. */
  get backUp(): Engine['backUp'] {
    return this.engine.backUp;
  }

  /** Undefined where no other node can share the database. */
  get dial(): Engine['dial'] {
    return this.engine.dial;
  }

  get waiting(): number {
    return this.engine.waiting?.() ?? 0;
  }

  /** Confined to no restaurant: for finding those that have work. Never use it inside `read` or `write`. */
  get acrossRestaurants(): Pick<Engine['kysely'], 'selectFrom'> {
    return this.engine.kysely;
  }

  onCommit(listener: CommitListener): void {
    this.feed.listen(listener);
  }

  /**
   * Until the result is called, listeners also hear what other nodes commit to this restaurant. Call it before
   * reading the state that you will follow from.
   */
  watch(tenantId: string): () => void {
    return this.dial ? this.feed.watch(tenantId) : () => undefined;
  }

  /** Runs at the end of every transaction, inside it, whether a command or sync made it. */
  beforeCommit(step: (db: Writer) => Promise<void>): void {
    this.lastSteps.push(step);
  }

  /** Hears why a write was rolled back, whoever asked for it. Must not throw. */
  onFailure(listener: (error: unknown) => void): void {
    this.failureListeners.push(listener);
  }

  /** For single queries. Never use it inside `read` or `write`: on SQLite it would wait for them for ever. */
  reader(tenantId: string): Reader {
    return new Reader(this.engine, tenantId, this.clock());
  }

  /** Several queries that must see one moment. */
  read<Result>(tenantId: string, query: (db: Reader) => Promise<Result>): Promise<Result> {
    return this.engine.kysely
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute((kysely) =>
        query(
          new SnapshotReader(
            { ...this.engine, kysely },
            tenantId,
            this.clock(),
            this.memories.memo(tenantId),
          ),
        ),
      );
  }

  /** Reads one moment, then calls `follow` just when the listeners have heard all up to it and nothing after. */
  betweenCommits<Result>(
    tenantId: string,
    query: (db: Reader) => Promise<Result>,
    follow: (result: Result, seq: number) => void,
  ): Promise<void> {
    return this.turns.take(tenantId, async () => {
      const { seq, result } = await this.read(tenantId, async (db) => ({
        seq: (await db.tenant()).seq,
        result: await query(db),
      }));
      await this.feed.tellUpTo(tenantId, seq);
      follow(result, seq);
    });
  }

  /** One transaction, its entries in the change log, then the listeners. Await nothing but `db` inside it. */
  write<Result>(tenantId: string, command: (db: Writer) => Promise<Result>): Promise<Result> {
    return this.transact(
      tenantId,
      (rows) => rows.find<TenantRow>('tenants', { id: tenantId }, true),
      command,
    );
  }

  /** Makes a restaurant and its first rows together. */
  found<Result>(command: (db: Writer) => Promise<Result>): Promise<Result> {
    const origin = newOrigin();
    const tenant = {
      id: newId(),
      logId: randomUUID(),
      origin,
      seq: 0,
      stamp: firstStamp(origin),
      prunedTo: 0,
      epoch: 0,
      notSelling: null,
      ownerId: null,
      invoiceSeries: 'A',
      lastRestore: null,
      lastLostToken: null,
      createdAt: this.clock(),
    };
    return this.transact(tenant.id, (rows) => rows.insert('tenants', [tenant]).then(() => tenant), command);
  }

  async tenantIds(): Promise<string[]> {
    const tenants = await this.engine.kysely.selectFrom('tenants').select('id').orderBy('id').execute();
    return tenants.map(({ id }) => id);
  }

  /** Drops up to `limit` of the log's oldest entries, if made before an instant. Resolves to how many. */
  trimLog(tenantId: string, before: number, limit: number): Promise<number> {
    return trimLog(this.engine, this.reader(tenantId), before, limit);
  }

  async close(): Promise<void> {
    await this.turns.drain();
    await this.engine.kysely.destroy();
  }

  private readonly failed = (error: unknown): never => {
    for (const listener of this.failureListeners) listener(error);
    throw error;
  };

  private transact<Result>(
    tenantId: string,
    lock: (rows: Rows) => Promise<TenantRow | undefined>,
    command: (db: Writer) => Promise<Result>,
  ): Promise<Result> {
    // The row lock orders commits between servers; the turn keeps this server's broadcasts in that order too.
    return this.turns.take(tenantId, async () => {
      const memory = this.memories.memo(tenantId);
      const { result, writes, tablesWritten, changes, seq } = await this.engine.kysely
        .transaction()
        .execute(async (kysely) => {
          const engine = { ...this.engine, kysely };
          const rows = new Rows(engine);
          const tenant = await lock(rows);
          if (!tenant) throw new Error(`No restaurant ${tenantId}`);
          const db = new Writer(engine, tenant, this.clock(), memory);
          const outcome = await command(db);
          for (const step of this.lastSteps) await step(db);
          return {
            result: outcome,
            seq: tenant.seq,
            writes: db.writes,
            tablesWritten: db.tablesWritten,
            changes: await appendToLog(rows, tenant, db.writes, db.now),
          };
        })
        .catch(this.failed);
      memory.committed(tablesWritten, seq, seq + changes.length);
      if (writes.length > 0) await this.feed.committed({ db: this.reader(tenantId), writes, changes });
      return result;
    });
  }
}
