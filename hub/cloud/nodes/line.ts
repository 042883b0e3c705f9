import type { FastifyBaseLogger } from 'fastify';
import type pg from 'pg';
import { DatabaseAway } from '#core/db/engine.ts';
import { Turns } from '#core/turns.ts';

const REDIAL_AFTER_MS = 500;

interface Ends {
  dial: () => pg.Client;
  log: FastifyBaseLogger;
  hear: (payload: string) => void;
  /** Whatever was said while the line was down is lost. */
  reopened: () => void;
}

/** The one connection that a node keeps outside its pool, for what lasts a session: LISTEN, and its locks. */
export class Line {
  private client: pg.Client | null = null;
  private redial: NodeJS.Timeout | undefined;
  private isClosed = false;
  /** Channels and locks belong to a whole database, whose schemas may hold different clouds. */
  private channel = '';
  private readonly locks = new Set<string>();
  private readonly turns = new Turns();
  private readonly ends: Ends;

  constructor(ends: Ends) {
    this.ends = ends;
  }

  get isOpen(): boolean {
    return this.client !== null;
  }

  async open(): Promise<void> {
    const client = this.ends.dial();
    client.on('error', (error) => this.lose(client, error));
    client.on('notification', ({ payload = '' }) => this.ends.hear(payload));
    try {
      await client.connect();
      const { rows } = await client.query<{ channel: string }>(
        `select 'servery_' || md5(current_schema()) as channel,
        set_config('application_name', 'servery line ' || current_schema(), false)`,
      );
      this.channel = rows[0]?.channel ?? '';
      await client.query(`listen ${this.channel}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    if (this.isClosed) await client.end();
    else this.client = client;
  }

  /** One statement, so listeners get all of these, in order and with nothing between, or none. */
  async notify(payloads: readonly string[]): Promise<void> {
    await this.query('select pg_notify($1, payload) from unnest($2::text[]) payload', [
      this.channel,
      payloads,
    ]);
  }

  /** Whether this node has the lock of that name. The first to ask keeps it for as long as its line is up. */
  async holds(name: string): Promise<boolean> {
    if (this.locks.has(name)) return true;
    const [row] = await this.query<{ taken: boolean }>(
      'select pg_try_advisory_lock(hashtext($1), hashtext($2)) as taken',
      [this.channel, name],
    );
    if (row?.taken) this.locks.add(name);
    return this.locks.has(name);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.redial);
    const { client } = this;
    this.client = null;
    await client?.end();
  }

  private async query<Row extends object>(sql: string, values: unknown[]): Promise<Row[]> {
    const { client } = this;
    if (!client) throw new DatabaseAway(new Error('the connection is being made again'));
    try {
      return (await this.turns.take('query', () => client.query<Row>(sql, values))).rows;
    } catch (error) {
      this.lose(client, error);
      throw new DatabaseAway(error);
    }
  }

  private lose(client: pg.Client, err: unknown): void {
    if (client !== this.client) return;
    this.client = null;
    this.locks.clear();
    void client.end();
    this.ends.log.warn({ err }, 'Lost the line to the other nodes');
    this.dialAgain();
  }

  private dialAgain(): void {
    if (this.isClosed) return;
    const reopened = (): void => {
      if (!this.isOpen) return;
      this.ends.log.info('The line to the other nodes is back');
      this.ends.reopened();
    };
    this.redial = setTimeout(() => void this.open().then(reopened, () => this.dialAgain()), REDIAL_AFTER_MS);
  }
}
