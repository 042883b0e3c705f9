import { setImmediate as yieldToOrders } from 'node:timers/promises';
import type { Database } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import type { StoreRow, Tally } from '#core/db/tables.ts';
import { ifThereIsRoom } from '#core/disk-full.ts';
import { Turns } from '#core/turns.ts';
import { Refusal } from '#shared/refusal.ts';
import { businessDayOf, type BusinessDay } from '#shared/time/business-day.ts';
import { monthAround, type DayRange } from '#shared/time/period.ts';
import { firstDayIn } from './first-day.ts';
import { dropStaleRollUps, isStillAt, monthOf } from './stale-roll-ups.ts';
import { tallyDay } from './tally-day.ts';
import { Tallier } from './tally.ts';

// Raised when a tally gains a dimension, so that those kept without it are counted again.
const TALLY_VERSION = 2;
const ROWS_WORTH_A_PAUSE = 200;
const COUNTED = ['orders', 'invoices', 'creditNotes', 'writeOffs'] as const;

/** One pass over a period. Past days and whole past months are tallied once and kept; today is always counted afresh. */
class Pass {
  private readonly database: Database;
  private readonly db: Reader;
  private readonly store: StoreRow;
  /** How far the kept tallies have followed the log. Null if they could not, and so may be stale. */
  private readonly seq: number | null;
  private readonly stopping: AbortSignal;
  private readonly today: BusinessDay;

  constructor(database: Database, db: Reader, store: StoreRow, seq: number | null, stopping: AbortSignal) {
    this.database = database;
    this.db = db;
    this.store = store;
    this.seq = seq;
    this.stopping = stopping;
    this.today = businessDayOf(db.now, store);
  }

  async tally(range: DayRange, byMonth: boolean): Promise<Tallier> {
    const tallier = new Tallier();
    let day = await firstDayIn(this.db, COUNTED, range);
    while (day) {
      await yieldToOrders();
      this.stopping.throwIfAborted();
      const month = monthAround(day);
      const isWholeMonth =
        byMonth && range.from <= month.from && month.to <= range.to && month.to < this.today;
      const part = isWholeMonth ? month : { from: day, to: day };
      const count = (): Promise<Tallier> =>
        isWholeMonth ? this.tally(month, false) : tallyDay(this.db, part.to, this.store);
      for (const dimension of await this.kept(
        isWholeMonth ? monthOf(day) : day,
        part.to < this.today,
        count,
      )) {
        if (dimension.rows.length > ROWS_WORTH_A_PAUSE) await yieldToOrders();
        tallier.addDimension(dimension);
      }
      day = await firstDayIn(this.db, COUNTED, { from: part.to, to: range.to }, true);
    }
    return tallier;
  }

  private async kept(id: string, isOver: boolean, count: () => Promise<Tallier>): Promise<Tally> {
    const { seq } = this;
    if (seq === null) return (await count()).toTally();
    // Hours, and who was here before the day began, depend on the store's clock.
    const clock = `${this.store.timeZone} ${this.store.dayStartsAt} ${TALLY_VERSION}`;
    const known = await this.db.find('rollUps', id);
    if (known?.clock === clock) return known.tally;

    const tally = (await count()).toTally();
    if (!isOver) return tally;
    const keeping = this.database.write(this.db.tenantId, async (db) => {
      if (!(await isStillAt(db, seq))) return;
      await db.delete('rollUps', id);
      await db.insert('rollUps', { id, clock, tally });
    });
    await ifThereIsRoom(keeping);
    return tally;
  }
}

/** Adds up any period from roll-ups, in steps short enough that no ticket waits for a report. */
export class RollUps {
  private readonly turns = new Turns();
  private readonly database: Database;
  private readonly stopping: AbortSignal;

  constructor(database: Database, stopping: AbortSignal) {
    this.database = database;
    this.stopping = stopping;
  }

  /** Reports take turns, so those that were given up on must not make the next one late too. */
  tally(tenantId: string, store: StoreRow, range: DayRange, isAbandoned?: () => boolean): Promise<Tallier> {
    return this.turns.take(tenantId, async () => {
      if (isAbandoned?.()) throw new Refusal(400, 'Nobody is waiting for this report.');
      const db = this.database.reader(tenantId);
      const { seq } = await db.tenant();
      const followed = await ifThereIsRoom(this.followLog(tenantId, seq));
      return new Pass(this.database, db, store, followed, this.stopping).tally(range, true);
    });
  }

  private async followLog(tenantId: string, seq: number): Promise<number> {
    while ((await this.database.write(tenantId, (db) => dropStaleRollUps(db, seq))) < seq) {
      await yieldToOrders();
      this.stopping.throwIfAborted();
    }
    return seq;
  }
}
