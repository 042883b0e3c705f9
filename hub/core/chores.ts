import type { FastifyBaseLogger } from 'fastify';
import type { Database } from './db/database.ts';
import { Turns } from './turns.ts';

// The tills that waited for the server, and their first orders, come first.
const FIRST_RUN_AFTER_MS = 2000;

interface Chore {
  name: string;
  everyMs: number;
  run: (tenantId: string) => Promise<void>;
}

/** Work that the clock asks for, done for each restaurant: once soon after start, then at its interval. */
export class Chores {
  private readonly stopper = new AbortController();
  /** Long work throws at this between its steps, so that stopping waits for none of it. */
  readonly stopping = this.stopper.signal;
  private readonly chores: Chore[] = [];
  private readonly turns = new Turns();
  private readonly failing = new Set<string>();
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
    this.timers.push(setTimeout(() => void this.runAll(), FIRST_RUN_AFTER_MS));
  }

  async runAll(): Promise<void> {
    await Promise.all(this.chores.map((chore) => this.run(chore)));
  }

  async stop(): Promise<void> {
    this.stopper.abort();
    this.timers.forEach(clearInterval);
    await this.turns.drain();
  }

  private run({ name, run }: Chore): Promise<void> {
    return this.turns.take(name, () =>
      this.attempt(name, name, async () => {
        for (const tenantId of await this.database.tenantIds())
          await this.attempt(`${name} ${tenantId}`, name, () => run(tenantId));
      }),
    );
  }

  /** Work that keeps failing is logged once, until it has worked again. */
  private async attempt(key: string, name: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.failing.delete(key);
    } catch (err) {
      if (err !== this.stopping.reason && !this.failing.has(key))
        this.log.error({ err }, `Could not ${name}`);
      this.failing.add(key);
    }
  }
}
