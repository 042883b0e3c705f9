import { isDeepStrictEqual } from 'node:util';
import type { Database } from '#core/db/database.ts';
import { DatabaseAway } from '#core/db/engine.ts';
import type { Reader } from '#core/db/reader.ts';
import type { SetAsideRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { withdraw } from '#sync/conflicts/raise.ts';
import { rejection } from '#sync/conflicts/wording.ts';
import { Goodbye } from '#sync/line.ts';
import { isPartOfCopy, transaction, type Batch, type Position, type Transaction } from '#sync/protocol.ts';
import { setAside } from './set-aside.ts';
import { takeIn } from './take-in.ts';

const RETRIED_AT_ONCE = 50;

export interface Peer {
  origin: string;
  logId: string;
}

/** What is particular to one end. */
export interface Terms {
  isCloud: boolean;
  /** Answers what the sender may say of these, or throws a `Goodbye`. */
  admit: (db: Writer, transactions: readonly Transaction[]) => Promise<readonly Transaction[]>;
  /** In the batch's own transaction. */
  received: (db: Writer, batch: Batch) => Promise<void>;
  /** After it. */
  stored: (batch: Batch) => void;
}

export async function positionHeld(db: Reader, logId: string): Promise<Position | null> {
  const inbox = await db.find('inboxes', logId);
  return inbox ? { seq: inbox.seq, copyAt: inbox.copyAt } : null;
}

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Takes in one peer's batches, each exactly once. */
export class Inbox {
  private readonly database: Database;
  private readonly tenantId: string;
  private readonly peer: Peer;
  private readonly terms: Terms;

  constructor(database: Database, tenantId: string, peer: Peer, terms: Terms) {
    this.database = database;
    this.tenantId = tenantId;
    this.peer = peer;
    this.terms = terms;
  }

  /** Resolves once the batch and the position after it are on disk, together. */
  async receive(batch: Batch): Promise<void> {
    const isNews = !isPartOfCopy(batch);
    try {
      await this.store(batch, (db) => this.merge(db, batch.transactions, isNews));
    } catch (error) {
      if (error instanceof Goodbye || error instanceof DatabaseAway) throw error;
      // The database refused something that looked right. One by one finds which. If it is the database that is
      // failing, setting aside fails too, and the batch comes again.
      for (const sent of batch.transactions) await this.mergeAlone(sent, isNews);
      await this.store(batch, () => Promise.resolve());
    }
    this.terms.stored(batch);
  }

  /** An upgrade, or a record that has arrived since, may have made them fit. */
  async retrySetAside(pages = Infinity): Promise<void> {
    let after = '';
    for (let page = 0; page < pages; page++) {
      const kept = await this.database
        .reader(this.tenantId)
        .selectFrom('setAside')
        .selectAll()
        .where('id', '>', after)
        .orderBy('id')
        .limit(RETRIED_AT_ONCE)
        .execute();
      // One that fails again stays as it is.
      for (const row of kept) await this.retry(row).catch(() => undefined);
      if (kept.length < RETRIED_AT_ONCE) return;
      after = kept.at(-1)?.id ?? '';
    }
  }

  private retry({ id, sent, sender }: SetAsideRow): Promise<void> {
    return this.write(async (db) => {
      await db.delete('setAside', id);
      const { isCloud } = this.terms;
      await takeIn(db, { transactions: [transaction.parse(sent)], sender, isNews: false, isCloud });
      if (!(await db.find('setAside', id))) await withdraw(db, rejection(id));
    });
  }

  private store(batch: Batch, merge: (db: Writer) => Promise<void>): Promise<void> {
    const { logId } = this.peer;
    return this.write(async (db) => {
      const held = await positionHeld(db, logId);
      if (held && batch.from && !isDeepStrictEqual(held, batch.from)) {
        if (isDeepStrictEqual(held, batch.to)) return;
        // A socket that was left half open has been overtaken. The next hello sets both ends right.
        throw new Goodbye('The two ends were out of step.');
      }
      await merge(db);
      await (held ? db.update('inboxes', logId, batch.to) : db.insert('inboxes', { id: logId, ...batch.to }));
      await this.terms.received(db, batch);
    });
  }

  private async merge(db: Writer, sent: readonly Transaction[], isNews: boolean): Promise<void> {
    const { admit, isCloud } = this.terms;
    const transactions = await admit(db, sent);
    if (transactions.length > 0)
      await takeIn(db, { transactions, sender: this.peer.origin, isNews, isCloud });
  }

  private async mergeAlone(sent: Transaction, isNews: boolean): Promise<void> {
    const { admit, isCloud } = this.terms;
    try {
      await this.write((db) => this.merge(db, [sent], isNews));
    } catch (error) {
      await this.write(async (db) => {
        for (const admitted of await admit(db, [sent]))
          await setAside(db, admitted, { sender: this.peer.origin, isCloud, reason: reasonOf(error) });
      });
    }
  }

  private write(work: (db: Writer) => Promise<void>): Promise<void> {
    return this.database.write(this.tenantId, work);
  }
}
