import { randomBytes } from 'node:crypto';
import { createActor, type Actor } from 'xstate';
import type { Commit } from '#core/db/database.ts';
import type { PrinterRow, PrintJobRow, Write } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import type { Server } from '#core/server.ts';
import { Turns } from '#core/turns.ts';
import { readPrinters } from '../jobs.ts';
import { Lines } from './lines.ts';
import { USUAL_PACE, type Pace } from './pace.ts';
import { PrinterQueue, type PrintShop } from './printer-queue.ts';
import { queueMachine, type Turn } from './queue-machine.ts';

// A ticket on its way may finish, or it would print again at the next start.
const STOP_GRACE_MS = 1000;
// A queue that drains changes many times a second.
const ANNOUNCE_MS = 200;

export type Wanted = Pick<PrintJobRow, 'kind' | 'subjectId'> &
  Partial<Pick<PrintJobRow, 'reprint' | 'itemIds' | 'asQueued' | 'stationId' | 'news'>>;

const NEW_JOB = {
  reprint: false,
  itemIds: null,
  asQueued: null,
  stationId: null,
  news: null,
  maybePrinted: false,
  meantFor: null,
  setAside: false,
  finishedAt: null,
};

/** Works through each printer's queue for as long as the hub runs. */
export class Spooler {
  private readonly queues = new Map<string, { queue: PrinterQueue; actor: Actor<typeof queueMachine> }>();
  private readonly turns = new Turns();
  /** By the transaction that asked. Never stored, so that no restart can fire one. */
  private readonly drawers = new WeakMap<readonly Write[], PrinterRow>();
  private readonly server: Server;
  private readonly shop: PrintShop;
  private announcing: NodeJS.Timeout | undefined;

  constructor(server: Server, paceChanges: Partial<Pace> = {}) {
    const { app, database } = server;
    const pace = { ...USUAL_PACE, ...paceChanges };
    this.server = server;
    this.shop = { database, pace, lines: new Lines(pace), log: app.log, run: randomBytes(6).toString('hex') };
    database.onCommit((commit) => this.follow(commit));
    app.addHook('onReady', async () => {
      for (const tenantId of await database.tenantIds()) {
        for (const { id } of await readPrinters(database.reader(tenantId))) this.open(tenantId, id);
      }
    });
    app.addHook('onClose', () => this.stop());
  }

  queue(db: Writer, printers: readonly PrinterRow[], wanted: Wanted): Promise<void> {
    return this.queueEach(
      db,
      printers.map((printer) => ({ printer, ...wanted })),
    );
  }

  /** A job that will go out at once is claimed here, in its sale's commit, to spare it one of its own. */
  queueEach(db: Writer, each: readonly (Wanted & { printer: PrinterRow })[]): Promise<void> {
    const jobs = each.map(({ printer: { id, status }, ...wanted }, place) => {
      const isFirst = each.findIndex(({ printer }) => printer.id === id) === place;
      const goesAtOnce =
        isFirst && status !== 'offline' && this.queues.get(id)?.actor.getSnapshot().matches('idle');
      return {
        id: newId(),
        printerId: id,
        ...NEW_JOB,
        ...wanted,
        claimedBy: goesAtOnce ? this.shop.run : null,
      };
    });
    return db.insert('printJobs', jobs);
  }

  /** Once this transaction has committed, ahead of any job that waits. */
  openDrawer(db: Writer, printer: PrinterRow): void {
    this.drawers.set(db.writes, printer);
  }

  /** Tries the printer now, with or without a job. */
  retry(printerId: string): void {
    this.queues.get(printerId)?.actor.send({ type: 'retry' });
  }

  private follow({ db, writes }: Commit): void {
    const drawer = this.drawers.get(writes);
    if (drawer) {
      this.shop.lines
        .openDrawer(drawer)
        .catch((err: unknown) => this.shop.log.error({ err }, 'Could not open the drawer'));
    }
    for (const { tableName, kind, rowId, fields } of writes) {
      if (tableName === 'printers' && kind === 'insert') this.open(db.tenantId, rowId);
      if (tableName === 'printers' && kind === 'delete') {
        this.queues.get(rowId)?.actor.stop();
        this.queues.delete(rowId);
      }
      if (tableName !== 'printJobs') continue;
      if (typeof fields.printerId === 'string')
        this.queues.get(fields.printerId)?.actor.send({ type: 'jobQueued' });
      this.announceLengths();
    }
  }

  /** Only while a printer is in trouble: otherwise every sale would set every till reading. */
  private announceLengths(): void {
    if (this.announcing || ![...this.queues.values()].some(({ queue }) => queue.isTroubled)) return;
    this.announcing = setTimeout(() => {
      this.announcing = undefined;
      this.server.audience.announce('printQueues');
    }, ANNOUNCE_MS).unref();
  }

  private open(tenantId: string, printerId: string): void {
    const queue = new PrinterQueue(this.shop, tenantId, printerId);
    const takeTurn = (isCheckDue: boolean): Promise<Turn> =>
      this.turns.take(printerId, () => queue.takeTurn(isCheckDue));
    const actor = createActor(queueMachine, { input: { takeTurn, pace: this.shop.pace } }).start();
    this.queues.set(printerId, { queue, actor });
  }

  private async stop(): Promise<void> {
    const open = [...this.queues.values()];
    this.queues.clear();
    for (const { actor } of open) actor.stop();
    const grace = setTimeout(() => this.shop.lines.cut(), STOP_GRACE_MS);
    await this.turns.drain();
    clearTimeout(grace);
    this.shop.lines.cut();
    for (const { queue } of open)
      await queue
        .close()
        .catch((err: unknown) => this.shop.log.error({ err }, 'Could not close a print queue'));
  }
}
