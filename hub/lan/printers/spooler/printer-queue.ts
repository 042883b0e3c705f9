import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '#core/db/database.ts';
import type { PrinterRow, PrintJobRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { nextJob, waitingJobs } from '../jobs.ts';
import { fallBack } from '../move-jobs.ts';
import type { Delivery } from '../thermal/visit.ts';
import { layOut } from './lay-out.ts';
import { amendJob, claim, finishJobs, noteCondition, releaseClaims } from './ledger.ts';
import type { Lines } from './lines.ts';
import type { Pace } from './pace.ts';
import type { Turn } from './queue-machine.ts';

export interface PrintShop {
  database: Database;
  lines: Lines;
  pace: Pace;
  log: FastifyBaseLogger;
  /** Names this run of the hub. */
  run: string;
}

type Entry = (db: Writer) => Promise<void>;

/** Takes one printer's jobs in order, one turn at a time. */
export class PrinterQueue {
  /** Whether the tills have cause to watch its length. */
  isTroubled = false;
  private failingSince: number | null = null;
  /** What happened on paper but could not be stored, as on a full disk. Nothing more is sent until it is. */
  private unrecorded: Entry | null = null;
  private readonly shop: PrintShop;
  private readonly tenantId: string;
  private readonly printerId: string;

  constructor(shop: PrintShop, tenantId: string, printerId: string) {
    this.shop = shop;
    this.tenantId = tenantId;
    this.printerId = printerId;
  }

  async takeTurn(isCheckDue: boolean): Promise<Turn> {
    try {
      if (this.unrecorded) await this.record(this.unrecorded);
      return await this.work(isCheckDue);
    } catch (err) {
      this.shop.log.error({ err, printerId: this.printerId }, 'Could not print');
      return 'failed';
    }
  }

  /** Once no turn is under way. */
  async close(): Promise<void> {
    if (this.unrecorded) await this.record(this.unrecorded);
    await this.record((db) => releaseClaims(db, this.printerId, this.shop.run));
  }

  private async work(isCheckDue: boolean): Promise<Turn> {
    const { printer, job, setAside } = await this.shop.database.read(this.tenantId, async (db) => {
      const next = await nextJob(db, this.printerId);
      const rest = next ? [] : await waitingJobs(db, this.printerId).selectAll().orderBy('id').execute();
      return { printer: await db.find('printers', this.printerId), job: next, setAside: rest };
    });
    if (!printer) return 'nothingWaiting';
    if (job) return this.print(printer, job);

    this.isTroubled = setAside.length > 0 || printer.status === 'offline';
    if (isCheckDue) {
      for (const again of setAside) if ((await this.print(printer, again)) === 'failed') return 'failed';
      if ((await this.checkIdle(printer)) === 'failed') return 'failed';
    }
    return setAside.length > 0 ? 'onlySetAside' : 'nothingWaiting';
  }

  private async checkIdle(printer: PrinterRow): Promise<Turn> {
    const delivery = await this.shop.lines.check(printer);
    if (this.shop.lines.isCut) return 'failed';
    const isFirstMiss = delivery.problem !== null && this.failingSince === null;
    this.failingSince = delivery.problem ? (this.failingSince ?? performance.now()) : null;
    // It may only have been busy with another device: look again before alarming anyone.
    if (isFirstMiss) return 'failed';
    await this.record((db) => noteCondition(db, printer, delivery));
    return 'nothingWaiting';
  }

  private async print(printer: PrinterRow, waiting: PrintJobRow): Promise<Turn> {
    const { database, lines, log, run } = this.shop;
    // Or every retry would leave one more copy in the buffer of a printer that has stopped.
    if (printer.status === 'offline') {
      const checked = await lines.check(printer);
      if (checked.problem) return this.fail(printer, checked);
      if (checked.habit !== printer.habit) {
        await this.record((db) => noteCondition(db, printer, checked));
        return 'progressed';
      }
    }

    const job =
      waiting.claimedBy === run
        ? waiting
        : await database.write(this.tenantId, (db) => claim(db, waiting, run));
    if (!job) return 'progressed';
    const laidOut = await layOut(database, this.tenantId, job, printer).catch((err: unknown) => {
      if (!job.setAside) log.error({ err, jobId: job.id }, 'Could not lay out a print job');
      return null;
    });
    if (!laidOut) {
      this.isTroubled = true;
      await this.record((db) => amendJob(db, job.id, { setAside: true, claimedBy: null }));
      return 'progressed';
    }

    const { paper, needless } = laidOut;
    const delivery = paper && (await lines.send(printer, () => paper.bytes));
    if (delivery?.problem) return this.fail(printer, delivery, job);
    if (delivery) this.failingSince = null;
    await this.record(async (db) => {
      if (delivery) await noteCondition(db, printer, delivery, paper?.warning);
      await finishJobs(db, printer.id, [job.id, ...needless], run);
    });
    return 'progressed';
  }

  private async fail(printer: PrinterRow, delivery: Delivery, job?: PrintJobRow): Promise<Turn> {
    const { lines, pace, run } = this.shop;
    this.isTroubled = true;
    this.failingSince ??= performance.now();
    const hasWaited = performance.now() - this.failingSince >= pace.fallbackMs;
    await this.record(async (db) => {
      if (job && delivery.sent) await amendJob(db, job.id, { maybePrinted: true });
      await releaseClaims(db, printer.id, run);
      if (lines.isCut) return;
      await noteCondition(db, printer, delivery);
      await fallBack(db, printer.id, hasWaited);
    });
    return 'failed';
  }

  private async record(entry: Entry): Promise<void> {
    this.unrecorded = entry;
    await this.shop.database.write(this.tenantId, entry);
    this.unrecorded = null;
  }
}
