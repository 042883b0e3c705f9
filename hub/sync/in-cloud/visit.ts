import { randomUUID } from 'node:crypto';
import type { Commit } from '#core/db/commit-feed.ts';
import type { Database } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import type { HubRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Standing } from '#shared/api/cloud-link.ts';
import { Conversation } from '#sync/conversation.ts';
import { keepAcknowledged } from '#sync/joining.ts';
import { Goodbye, type Line } from '#sync/line.ts';
import { Inbox } from '#sync/merge/inbox.ts';
import type { Batch, Hello, Welcome } from '#sync/protocol.ts';
import type { Sending } from '#sync/sender.ts';
import type { KnownHub } from './credential.ts';
import { greet, heldByHub } from './greet.ts';
import { whatAHubMaySay } from './what-a-hub-may-say.ts';

/** One hub's time on one socket. */
export class Visit {
  readonly hubId: string;
  readonly line: Line;
  private readonly database: Database;
  private readonly tenantId: string;
  private readonly connection = randomUUID();
  private readonly onStored: (batch: Batch) => void;
  private standing: Standing | undefined;
  private conversation: Conversation | undefined;

  constructor(
    database: Database,
    { tenantId, hubId }: KnownHub,
    line: Line,
    onStored: (batch: Batch) => void,
  ) {
    this.database = database;
    this.tenantId = tenantId;
    this.hubId = hubId;
    this.line = line;
    this.onStored = onStored;
  }

  hear(commit: Commit): void {
    this.conversation?.hear(commit);
    const mayBeRetired = commit.writes.some(
      ({ tableName, fields }) => tableName === 'hubs' && (commit.elsewhere || 'standing' in fields),
    );
    if (mayBeRetired && this.standing) this.hub(commit.db).catch((error: unknown) => this.line.endFor(error));
  }

  async run(): Promise<void> {
    const unwatch = this.database.watch(this.tenantId);
    try {
      const hello = await this.line.next();
      if (hello?.type !== 'hello') throw new Goodbye('A hub begins with hello.');
      const welcome = await this.write((db) => greet(db, this.hubId, this.connection, hello));
      this.standing = welcome.standing;
      this.line.send(welcome);
      this.conversation = new Conversation(this.line, this.inboxFor(hello), this.sendingTo(hello, welcome));
      await this.conversation.run(() => this.write((db) => this.noteHeard(db)));
    } finally {
      unwatch();
    }
  }

  async noteGone(): Promise<void> {
    await this.write(async (db) => {
      if ((await db.get('hubs', this.hubId)).connection === this.connection)
        await db.update('hubs', this.hubId, { connection: null, lastHeardAt: this.line.lastHeardAt(db.now) });
    });
  }

  /** A hub whose standing has changed must call again, and is told then. */
  private async hub(db: Reader): Promise<HubRow> {
    const hub = await db.get('hubs', this.hubId);
    if (hub.standing !== this.standing) throw new Goodbye(`This hub was ${hub.standing}.`);
    return hub;
  }

  private async noteHeard(db: Writer, batch?: Batch): Promise<void> {
    const hub = await this.hub(db);
    const handedIn = batch && hub.standing !== 'linked' ? !batch.more : undefined;
    await db.update('hubs', hub.id, {
      lastHeardAt: db.now,
      connection: this.connection,
      handedIn,
      hasMore: batch?.more,
    });
  }

  private inboxFor(hello: Hello): Inbox {
    return new Inbox(this.database, this.tenantId, hello, {
      isCloud: true,
      admit: async (db, transactions) => whatAHubMaySay(db, await this.hub(db), transactions),
      received: (db, batch) => this.noteHeard(db, batch),
      stored: this.onStored,
    });
  }

  private sendingTo(hello: Hello, { standing, logId }: Welcome): Sending | null {
    if (standing !== 'linked') return null;
    const { database, tenantId } = this;
    return {
      database,
      tenantId,
      peer: hello.origin,
      from: heldByHub(hello, logId),
      check: () => this.hub(database.reader(tenantId)),
      acknowledged: ({ to }) =>
        this.write(async (db) => {
          await this.noteHeard(db);
          await keepAcknowledged(db, to.copyAt ? null : to.seq);
        }),
    };
  }

  private write<Result>(work: (db: Writer) => Promise<Result>): Promise<Result> {
    return this.database.write(this.tenantId, work);
  }
}
