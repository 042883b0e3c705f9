import { setImmediate as yieldToOrders } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Commit, Database } from '#core/db/database.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Server } from '#core/server.ts';
import { Turns } from '#core/turns.ts';
import { WEBHOOK_EVENTS, type WebhookEvent } from '#shared/api/webhooks.ts';
import { claimDue, PATIENCE_MS, recordAttempt, restaurantsWithDue, type Claim } from './attempts.ts';
import { signedLetter } from './letter.ts';
import { post } from './post.ts';
import type { Reach } from './reach.ts';

const RETRIES_EVERY_MS = 5000;
const AT_ONCE_PER_WEBHOOK = 4;
/** With this many under way, each webhook gets one at a time. None ever waits for another's receiver. */
const CROWDED = 200;

interface Errand {
  tenantId: string;
  event: WebhookEvent;
  stopper: AbortController;
}

/** Sends from the outbox: at once what this server has put there, and on a chore what has fallen due. */
export class Courier {
  private readonly errands = new Map<Errand, Promise<void>>();
  /** Not yet begun, so each will cover whatever its restaurant adds meanwhile. */
  private readonly nextRounds = new Map<string, Promise<void>>();
  private readonly turns = new Turns();
  private readonly database: Database;
  private readonly log: FastifyBaseLogger;
  private readonly reach: Reach;
  private isStopped = false;

  constructor({ app, database, chores }: Server, reach: Reach) {
    this.database = database;
    this.log = app.log;
    this.reach = reach;
    database.onCommit((commit) => this.hear(commit));
    chores.add({
      name: 'send webhooks',
      everyMs: RETRIES_EVERY_MS,
      due: () => restaurantsWithDue(database),
      run: (tenantId) => this.collect(tenantId),
    });
    app.addHook('onClose', () => this.stop());
  }

  /** Any change to the outbox may have made something due, or made room for it. */
  private hear({ db, writes, elsewhere }: Commit): void {
    const isNews = writes.some(
      ({ tableName, fields }) => tableName === 'deliveries' && fields.state !== 'sending',
    );
    if (isNews && !elsewhere) this.collect(db.tenantId).catch(this.failed);
  }

  /** Resolves once what is due has set off, and waits for no receiver. */
  private collect(tenantId: string): Promise<void> {
    const round =
      this.nextRounds.get(tenantId) ??
      this.turns.take(tenantId, async () => {
        await yieldToOrders();
        this.nextRounds.delete(tenantId);
        if (this.isStopped) return;
        for (const claim of await this.database.write(tenantId, (db) => this.claimWhatFits(db))) {
          const errand = { tenantId, event: claim.delivery.event, stopper: new AbortController() };
          if (!this.isStopped) this.errands.set(errand, this.deliver(errand, claim).catch(this.failed));
        }
      });
    this.nextRounds.set(tenantId, round);
    return round;
  }

  private async claimWhatFits(db: Writer): Promise<Claim[]> {
    const own = [...this.errands.keys()].filter(({ tenantId }) => tenantId === db.tenantId);
    const most = this.errands.size < CROWDED ? AT_ONCE_PER_WEBHOOK : 1;
    const claims: Claim[] = [];
    for (const event of WEBHOOK_EVENTS) {
      const room = most - own.filter((errand) => errand.event === event).length;
      if (room > 0) claims.push(...(await claimDue(db, event, room)));
    }
    return claims;
  }

  private async deliver(errand: Errand, { delivery, fields, url, secret }: Claim): Promise<void> {
    const { tenantId, stopper } = errand;
    const timer = setTimeout(() => stopper.abort(), PATIENCE_MS);
    const outcome = await signedLetter(delivery, fields, secret, this.database.clock())
      .then((letter) => post(url, letter, this.reach, stopper.signal))
      .finally(() => {
        clearTimeout(timer);
        // Closes whatever the receiver has left open.
        stopper.abort();
        this.errands.delete(errand);
      });
    // An attempt cut short by stopping does not count. Its claim runs out, and it is made again.
    if (this.isStopped && outcome.verdict === 'tryAgain') return;
    await this.turns.take(tenantId, () =>
      this.database.write(tenantId, (db) => recordAttempt(db, delivery, outcome)),
    );
  }

  private async stop(): Promise<void> {
    this.isStopped = true;
    for (const { stopper } of this.errands.keys()) stopper.abort();
    await Promise.all(this.errands.values());
    await this.turns.drain();
  }

  private readonly failed = (err: unknown): void => this.log.error({ err }, 'Could not send a webhook');
}
