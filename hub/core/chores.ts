import type { FastifyBaseLogger } from 'fastify';
import type { Database } from './db/database.ts';
import { Turns } from './turns.ts';

// The tills that waited for the server, and their first orders, come first.
const FIRST_RUN_AFTER_MS = 2000;

export interface Chore {
  name: string;
  everyMs: number;
  /** The restaurants that have such work now, found without visiting each. Without it, all of them. */
  due?: () => Promise<{ id: string }[]>;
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
  private readonly running = new Set<Chore>();
  private isMine: (name: string) => Promise<boolean> = () => Promise.resolve(true);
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

  /** Where several nodes share a database, says whether a chore falls to this one. */
  shareOut(isMine: (name: string) => Promise<boolean>): void {
    this.isMine = isMine;
  }

  start(): void {
    this.timers = this.chores.flatMap((chore) => [
      setTimeout(() => this.tick(chore), FIRST_RUN_AFTER_MS),
      setInterval(() => this.tick(chore), chore.everyMs),
    ]);
  }

  async runAll(): Promise<void> {
    await Promise.all(this.chores.map((chore) => this.run(chore)));
  }

  async stop(): Promise<void> {
    this.stopper.abort();
    this.timers.forEach(clearInterval);
    await this.turns.drain();
  }

  /** A pass that outlasts its interval must not have others queue up behind it. */
  private tick(chore: Chore): void {
    if (this.running.has(chore)) return;
    this.running.add(chore);
    void this.run(chore).then(() => this.running.delete(chore));
  }

  private run({ name, due, run }: Chore): Promise<void> {
    return this.turns.take(name, () =>
      this.attempt(name, name, async () => {
        if (!(await this.isMine(name))) return;
        const tenantIds = due ? (await due()).map(({ id }) => id) : await this.database.tenantIds();
        for (const tenantId of tenantIds) {
          this.stopping.throwIfAborted();
          await this.attempt(`${name} ${tenantId}`, name, () => run(tenantId));
        }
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
