import { setImmediate as yieldToOrders } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '#core/db/database.ts';
import { DatabaseAway } from '#core/db/engine.ts';
import type { Reader } from '#core/db/reader.ts';
import type { Writer } from '#core/db/writer.ts';
import { isDiskFull } from '#core/disk-full.ts';
import { withdraw } from '#sync/conflicts/raise.ts';
import { rejection } from '#sync/conflicts/wording.ts';
import { Goodbye } from '#sync/line.ts';
import { isPartOfCopy, transaction, type Batch, type Position, type Transaction } from '#sync/protocol.ts';
import { setAside } from './set-aside.ts';
import { takeIn } from './take-in.ts';

const RETRIED_IN_VAIN = 50;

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

/** No record is to blame, and the batch comes again. One set aside would be overtaken by those after it. */
const willPass = (error: unknown): boolean =>
  error instanceof Goodbye || error instanceof DatabaseAway || isDiskFull(error);

/** Takes in one peer's batches, each exactly once. */
export class Inbox {
  private readonly database: Database;
  private readonly tenantId: string;
  private readonly peer: Peer;
  private readonly terms: Terms;
  private retriedTo = '';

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
      if (willPass(error)) throw error;
      // The database refused something that looked right. One by one finds which. If it is the database that is
      // failing, setting aside fails too, and the batch comes again.
      for (const sent of batch.transactions) await this.mergeAlone(sent, isNews);
      await this.store(batch, () => Promise.resolve());
    }
    this.terms.stored(batch);
  }

  /**
   * An upgrade, or a record that has arrived since, may have made them fit. New batches wait meanwhile, so it
   * gives up after a few that are still unfit, and goes on from there the next time.
   */
  async retrySetAside(isWanted: () => boolean): Promise<void> {
    for (let inVain = 0; inVain < RETRIED_IN_VAIN && isWanted();) {
      const next = await this.database
        .reader(this.tenantId)
        .selectFrom('setAside')
        .select('id')
        .where('id', '>', this.retriedTo)
        .orderBy('id')
        .limit(1)
        .executeTakeFirst();
      this.retriedTo = next?.id ?? '';
      if (!next) return;
      // One that fails again stays as it is.
      if (!(await this.retry(next.id).catch(() => false))) inVain += 1;
      await yieldToOrders();
    }
  }

  /** Resolves to whether it went in. */
  private retry(id: string): Promise<boolean> {
    return this.database.write(this.tenantId, async (db) => {
      const { sent, sender } = await db.get('setAside', id);
      await db.delete('setAside', id);
      const { isCloud } = this.terms;
      await takeIn(db, { transactions: [transaction.parse(sent)], sender, isNews: false, isCloud });
      if (await db.find('setAside', id)) return false;
      await withdraw(db, rejection(id));
      return true;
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
      if (willPass(error)) throw error;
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
