import type { Commit } from '#core/db/commit-feed.ts';
import type { Database } from '#core/db/database.ts';
import type { Writer } from '#core/db/writer.ts';
import { ifThereIsRoom } from '#core/disk-full.ts';
import { Conversation } from '#sync/conversation.ts';
import { keepAcknowledged, takeOverSales } from '#sync/joining.ts';
import { Goodbye, type Line } from '#sync/line.ts';
import { Inbox } from '#sync/merge/inbox.ts';
import { isPartOfCopy, type Batch, type Position, type Welcome } from '#sync/protocol.ts';
import { endLink, hello, LINK_ID, noteWelcome } from './link-record.ts';

// The cloud says where to go on from, so the hub's own note need not cost every order a second commit.
const NOTE_AT_MOST_EVERY_MS = 10_000;

/** The hub's time on one socket. */
export class Call {
  /** Set once the cloud has answered. */
  welcome: Welcome | undefined;
  /** What the cloud holds of this hub. */
  acknowledged: Position | null = null;
  /** When the cloud last had everything. */
  syncedAt: number | null = null;
  isReceivingCopy = false;
  /** Each end has had all that the other held when the call began. */
  readonly caughtUp = { toCloud: false, fromCloud: false };
  private readonly database: Database;
  private readonly tenantId: string;
  private readonly line: Line;
  private readonly onChange: () => void;
  private conversation: Conversation | undefined;
  private notedAt = -Infinity;

  constructor(database: Database, tenantId: string, line: Line, onChange: () => void) {
    this.database = database;
    this.tenantId = tenantId;
    this.line = line;
    this.onChange = onChange;
  }

  hear(commit: Commit): void {
    this.conversation?.hear(commit);
  }

  async run(): Promise<void> {
    const { database, tenantId, line } = this;
    const greeting = await database.read(tenantId, hello);
    line.send(greeting);
    const welcome = await line.next();
    if (!welcome) return;
    if (welcome.type !== 'welcome' || !greeting.protocols.includes(welcome.protocol))
      throw new Goodbye('The cloud did not answer as this release expects.');
    await this.write((db) => noteWelcome(db, welcome));

    this.welcome = welcome;
    this.acknowledged = welcome.holds;
    this.isReceivingCopy = greeting.holds?.logId !== welcome.logId || greeting.holds.copyAt !== null;
    this.onChange();
    this.conversation = new Conversation(
      line,
      welcome.standing === 'linked' ? this.inboxFor(welcome) : null,
      {
        database,
        tenantId,
        peer: welcome.origin,
        from: welcome.holds,
        acknowledged: (batch) => this.sent(batch),
      },
    );
    try {
      await this.conversation.run(() => this.note());
    } finally {
      if (!this.hasHandedIn) await this.note();
    }
  }

  private get hasHandedIn(): boolean {
    return this.welcome?.standing === 'unlinked' && this.caughtUp.toCloud;
  }

  private inboxFor(welcome: Welcome): Inbox {
    return new Inbox(this.database, this.tenantId, welcome, {
      isCloud: false,
      admit: (_db, transactions) => Promise.resolve(transactions),
      received: async (db, batch) => {
        if (!batch.more && (await db.tenant()).notSelling === 'beingFilled') await takeOverSales(db);
      },
      stored: (batch) => {
        this.isReceivingCopy = batch.more && (this.isReceivingCopy || isPartOfCopy(batch));
        this.caughtUp.fromCloud ||= !batch.more;
        this.onChange();
      },
    });
  }

  private async sent(batch: Batch): Promise<void> {
    const now = this.database.clock();
    this.acknowledged = batch.to;
    this.caughtUp.toCloud ||= !batch.more;
    if (!batch.more) this.syncedAt = now;
    if (this.hasHandedIn) {
      await this.write((db) => endLink(db, 'unlinked'));
      this.line.sayGoodbye('Everything is handed in.');
    } else if (Math.abs(now - this.notedAt) >= NOTE_AT_MOST_EVERY_MS) await this.note();
    this.onChange();
  }

  private async note(): Promise<void> {
    const { acknowledged } = this;
    if (!acknowledged || acknowledged.copyAt) return;
    this.notedAt = this.database.clock();
    const noting = this.write(async (db) => {
      await keepAcknowledged(db, acknowledged.seq);
      // With nothing to send, it was in step for as long as it heard the cloud.
      if (acknowledged.seq === (await db.tenant()).seq) this.syncedAt = this.line.lastHeardAt(db.now);
      await db.update('cloudLink', LINK_ID, { lastSyncedAt: this.syncedAt ?? undefined });
    });
    await ifThereIsRoom(noting);
  }

  private write(work: (db: Writer) => Promise<void>): Promise<void> {
    return this.database.write(this.tenantId, work);
  }
}
