import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '#core/db/database.ts';
import { DatabaseAway } from '#core/db/engine.ts';
import { Goodbye, type Line } from '#sync/line.ts';
import type { KnownHub } from './credential.ts';
import { Visit } from './visit.ts';

// One, and those that it left half open.
const LINES_PER_HUB = 3;

/** The hubs whose sockets this node holds. */
export class Switchboard {
  private readonly visits = new Map<string, Visit[]>();
  private readonly running = new Set<Promise<void>>();
  private readonly database: Database;
  private readonly countChanges: (received: number) => void;

  constructor(database: Database, countChanges: (received: number) => void) {
    this.database = database;
    this.countChanges = countChanges;
    database.onCommit((commit) => {
      for (const visit of this.visits.get(commit.db.tenantId) ?? []) visit.hear(commit);
    });
  }

  get connected(): number {
    return this.running.size;
  }

  answer(hub: KnownHub, line: Line, log: FastifyBaseLogger): void {
    const answering = this.host(hub, line, log).finally(() => this.running.delete(answering));
    this.running.add(answering);
  }

  async close(): Promise<void> {
    for (const { line } of [...this.visits.values()].flat()) line.drop();
    await Promise.all(this.running);
  }

  private async host(hub: KnownHub, line: Line, log: FastifyBaseLogger): Promise<void> {
    const { tenantId, hubId } = hub;
    const visit = new Visit(this.database, hub, line, ({ transactions }) =>
      this.countChanges(transactions.reduce((count, { changes }) => count + changes.length, 0)),
    );
    const visits = [...(this.visits.get(tenantId) ?? []), visit];
    this.visits.set(tenantId, visits);
    for (const stale of visits.filter((each) => each.hubId === hubId).slice(0, -LINES_PER_HUB))
      stale.line.drop();

    try {
      await visit.run();
    } catch (err) {
      line.endFor(err);
      if (err instanceof Goodbye || err instanceof DatabaseAway) log.info(hub, `Sync ended: ${err.message}`);
      else log.error({ err, ...hub }, 'Could not sync with a hub');
    }
    // If the database is away, the hub counts as gone once it has not been heard for a while.
    await visit.noteGone().catch(() => undefined);
    const left = this.visits.get(tenantId)?.filter((each) => each !== visit) ?? [];
    if (left.length > 0) this.visits.set(tenantId, left);
    else this.visits.delete(tenantId);
  }
}
