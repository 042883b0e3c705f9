import type { FastifyBaseLogger } from 'fastify';
import type { Database } from './db/database.ts';
import { Turns } from './turns.ts';

interface Chore {
  name: string;
  everyMs: number;
  run: (tenantId: string) => Promise<void>;
}

/** Work that the clock asks for, done for each restaurant: once at start, then at its interval. */
export class Chores {
  private readonly chores: Chore[] = [];
  private readonly turns = new Turns();
  private timers: NodeJS.Timeout[] = [];
  private readonly database: Database;
  private readonly log: FastifyBaseLogger;

  constructor(database: Database, log: FastifyBaseLogger) {
    this.database = database;
    this.log = log;
  }

  add(chore: Chore): void {
    this.chores.push(chore);
  }

  start(): void {
    this.timers = this.chores.map((chore) => setInterval(() => void this.run(chore), chore.everyMs));
    void this.runAll();
  }

  async runAll(): Promise<void> {
    await Promise.all(this.chores.map((chore) => this.run(chore)));
  }

  async stop(): Promise<void> {
    this.timers.forEach(clearInterval);
    await this.turns.drain();
  }

  private run(chore: Chore): Promise<void> {
    const failed = (err: unknown): void => this.log.error({ err }, `Could not ${chore.name}`);
    return this.turns
      .take(chore.name, async () => {
        for (const tenantId of await this.database.tenantIds()) await chore.run(tenantId).catch(failed);
      })
      .catch(failed);
  }
}
