import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '#core/db/database.ts';
import { Goodbye } from '#sync/line.ts';
import { dial, TurnedAway, whyUnreachable } from './call-cloud.ts';
import { Call } from './call.ts';
import { endLink, readLink } from './link-record.ts';

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 5000;
const CANNOT_STORE = "The hub could not store what the cloud sent. Look at the hub's health.";

/** Keeps the hub on the line to its cloud. Nothing in the restaurant ever waits for it. */
export class Uplink extends EventEmitter<{ change: [] }> {
  call: Call | null = null;
  /** Why the last call ended. */
  problem: string | null = null;
  private readonly database: Database;
  private readonly log: FastifyBaseLogger;
  private stopper = new AbortController();
  private running = Promise.resolve();
  private isClosed = false;

  constructor(database: Database, log: FastifyBaseLogger) {
    super();
    this.database = database;
    this.log = log;
    database.onCommit((commit) => this.call?.hear(commit));
  }

  /** Does nothing at a hub that is not linked. */
  start(): void {
    if (this.isClosed) return;
    this.stopper = new AbortController();
    this.problem = null;
    this.running = this.keepCalling(this.stopper.signal);
  }

  async stop(): Promise<void> {
    this.stopper.abort();
    await this.running;
  }

  /** For good: a link that is being made meanwhile does not start it again. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  private async keepCalling(signal: AbortSignal): Promise<void> {
    for (let wait = FIRST_WAIT_MS; !signal.aborted; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      const problem = await this.callOnce(signal).catch((err: unknown) => {
        if (this.problem !== CANNOT_STORE) this.log.error({ err }, 'Could not sync with the cloud');
        return CANNOT_STORE;
      });
      if (this.call?.caughtUp.toCloud && problem !== CANNOT_STORE) wait = FIRST_WAIT_MS;
      this.call = null;
      this.problem = problem;
      this.emit('change');
      if (problem === null) return;
      // Unevenly, so that the hubs of a cloud that restarts do not all call at once.
      await sleep(wait * (0.5 + Math.random() / 2), null, { signal }).catch(() => undefined);
    }
  }

  /** Resolves to why the call ended, or to null if there is no cloud to call. */
  private async callOnce(signal: AbortSignal): Promise<string | null> {
    const { database } = this;
    const [tenantId = ''] = await database.tenantIds();
    const link = await readLink(database.reader(tenantId));
    if (!link?.credential || signal.aborted) return null;

    const line = await dial(link.url, link.credential, signal).catch((error: unknown) => ({ error }));
    if ('error' in line) {
      if (!(line.error instanceof TurnedAway))
        return `The cloud cannot be reached. ${whyUnreachable(line.error)}`;
      const { standing, message } = line.error;
      if (!standing) return message;
      await database.write(tenantId, (db) => endLink(db, standing));
      return null;
    }
    this.call = new Call(database, tenantId, line, () => this.emit('change'));
    try {
      await this.call.run();
    } catch (error) {
      line.endFor(error);
      if (error instanceof Goodbye) return error.message;
      throw error;
    }
    return (await line.closed) ?? 'The line to the cloud was cut.';
  }
}
