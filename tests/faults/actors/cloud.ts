import { join } from 'node:path';
import type { Engine } from '#core/db/engine.ts';
import { openPostgres } from '#core/db/postgres.ts';
import { openSqlite } from '#core/db/sqlite.ts';
import { CLOUD_DATABASE_FILE } from '#lan/data-folder.ts';
import { findPostgres, type Postgres, startPostgres } from '#tests/support/postgres.ts';
import { startCloudProgram } from '#tests/support/program.ts';
import { type Proxy, startProxy } from '../proxy.ts';
import { Process } from './process.ts';

/** Two nodes of the built cloud on a PostgreSQL of their own or, where there is none, one node on SQLite. */
export class Cloud {
  readonly nodes: Process[];
  readonly hasPostgres = findPostgres() !== null;
  /** How many crashes of the database have begun, and how many are over. */
  readonly crashes = { begun: 0, over: 0 };
  private readonly data: string;
  private readonly lines: Proxy[] = [];
  private postgres: Postgres | undefined;

  constructor(data: string) {
    this.data = data;
    const launch = () => startCloudProgram(data, { env: { DATABASE_URL: this.postgres?.url ?? '' } });
    this.nodes = Array.from({ length: this.hasPostgres ? 2 : 1 }, () => new Process(launch));
  }

  async start(): Promise<void> {
    if (this.hasPostgres) this.postgres = await startPostgres({ durable: true });
    await Promise.all(this.nodes.map((node) => node.start()));
  }

  /** Through a balancer, which gives each new connection to the next node that is up. */
  async newLine(): Promise<Proxy> {
    const line = await startProxy();
    this.lines.push(line);
    this.balance();
    return line;
  }

  /** Kills them at once, and starts them again after `whileDown`. */
  async restart(nodes: readonly Process[], whileDown: () => Promise<unknown>): Promise<void> {
    const killed = Promise.all(nodes.map((node) => node.kill()));
    this.balance();
    await killed;
    await whileDown();
    await Promise.all(nodes.map((node) => node.start().then(() => this.balance())));
  }

  /** The nodes are left to find their way back to it. */
  async crashDatabase(whileDown: () => Promise<unknown>): Promise<void> {
    if (!this.postgres) throw new Error('There is no PostgreSQL to crash.');
    this.crashes.begun++;
    await this.postgres.crash();
    await whileDown();
    await this.postgres.start();
    this.crashes.over++;
  }

  openDatabase(): Engine {
    return this.postgres ? openPostgres(this.postgres.url) : openSqlite(join(this.data, CLOUD_DATABASE_FILE));
  }

  async close(): Promise<void> {
    await Promise.all([...this.nodes, ...this.lines].map((each) => each.close()));
    this.postgres?.remove();
  }

  private balance(): void {
    for (const line of this.lines) line.pointAt(...this.nodes.map((node) => node.port()));
  }
}
