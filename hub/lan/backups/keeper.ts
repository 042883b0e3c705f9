import type { Server } from '#core/server.ts';
import { Turns } from '#core/turns.ts';
import type { BackupStatus } from '#shared/api/backups.ts';
import { MINUTE_MS } from '#shared/time/wall-time.ts';
import type { Troubles } from '../health/troubles.ts';
import { BackupFolders } from './backup-folders.ts';
import { Copier } from './copier.ts';
import { isCorruption, sizeOf, Unusable } from './database-file.ts';
import { causeOf } from './disk.ts';
import { stateOf } from './restaurant-state.ts';
import { backupTrouble, damageTrouble, restoreCommandLine } from './wording.ts';

/** Timers, never the wall clock, which may jump. Nothing runs while the screens are still reconnecting. */
const FIRST_CHECK_MS = 10_000;
const CHECK_EVERY_MS = 24 * 60 * MINUTE_MS;
const ROUND_EVERY_MS = MINUTE_MS;
const RETRY_MS = 5 * MINUTE_MS;

/** A small restaurant every quarter of an hour; a large one up to hourly, to spare the disk. */
function minutesBetweenBackups(bytes: number): number {
  return Math.min(60, 15 * Math.max(1, Math.ceil(bytes / 250e6)));
}

/** Backs the restaurant up, and watches its database for damage, for as long as the hub runs. */
export class Keeper {
  readonly folders: BackupFolders;
  private readonly server: Server;
  private readonly troubles: Troubles;
  private readonly copier = new Copier();
  private readonly turns = new Turns();
  private timers: NodeJS.Timeout[] = [];
  private backingUp: Promise<void> | null = null;
  private lastFailure: BackupStatus['lastFailure'] = null;
  private dueAt = 0;
  private isDamaged = false;
  private isStopping = false;

  constructor(server: Server, troubles: Troubles, dataFolder: string) {
    this.server = server;
    this.troubles = troubles;
    this.folders = new BackupFolders(dataFolder, this.copier);
  }

  start(): void {
    this.timers = [
      setTimeout(() => void this.checkDatabase(), FIRST_CHECK_MS),
      setInterval(() => void this.checkDatabase(), CHECK_EVERY_MS),
      setInterval(() => void this.doRound(), ROUND_EVERY_MS),
    ];
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    this.timers.forEach(clearTimeout);
    this.copier.stop();
    await this.turns.drain();
  }

  async status(tenantId: string): Promise<Omit<BackupStatus, 'lastRestore'>> {
    const backups = await this.folders.list(tenantId);
    const state = this.isDamaged ? '' : await stateOf(this.server.database.reader(tenantId));
    return {
      folder: this.folders.own,
      running: this.backingUp !== null,
      everyMinutes: this.everyMinutes(),
      upToDate: await this.folders.holds(tenantId, state),
      lastGood: backups[0] ?? null,
      lastFailure: this.lastFailure,
      damaged: this.isDamaged,
      restoreCommand: backups[0] ? restoreCommandLine(this.folders.dataFolder, backups[0].path) : null,
      secondFolder: await this.folders.secondStatus(tenantId),
      backups,
    };
  }

  /** Reads every page and index. */
  checkDatabase(): Promise<void> {
    return this.inTurn(() => this.copier.run({ check: this.folders.databaseFile }));
  }

  /** A backup, if one is due and anything has changed; then the second folder, which may just have come back. */
  doRound(now = performance.now()): Promise<void> {
    return this.inTurn(async (tenantId) => {
      const state = await stateOf(this.server.database.reader(tenantId));
      if (now >= this.dueAt && !(await this.folders.holds(tenantId, state)))
        await this.backUp(tenantId, 'automatic');
      await this.folders.catchUpSecond(tenantId);
    });
  }

  /** Asked twice at once, it makes one. How it went is in the status. */
  backUpNow(): Promise<void> {
    const backUp = async (tenantId: string): Promise<void> => {
      await this.backUp(tenantId, 'manual');
      await this.folders.catchUpSecond(tenantId);
    };
    return (this.backingUp ??= this.inTurn(backUp).finally(() => (this.backingUp = null)));
  }

  async setSecondFolder(tenantId: string, path: string | null): Promise<void> {
    await this.folders.setSecond(path);
    await this.report(tenantId);
    void this.doRound();
  }

  /** Takes any error. Damage is remembered until the hub stops: nothing but a restore mends it. */
  noticeDamage(error: unknown): void {
    if (this.isDamaged || !(error instanceof Unusable || isCorruption(error))) return;
    this.isDamaged = true;
    this.server.app.log.error({ err: error }, `${this.folders.databaseFile} is damaged`);
    this.troubles.raise('database', 'urgent', damageTrouble);
  }

  private everyMinutes(): number {
    return minutesBetweenBackups(sizeOf(this.folders.databaseFile));
  }

  private async backUp(tenantId: string, kind: 'automatic' | 'manual'): Promise<void> {
    const db = this.server.database.reader(tenantId);
    try {
      await this.folders.backUp(tenantId, { kind, takenAt: db.now }, await stateOf(db));
      this.lastFailure = null;
    } catch (error) {
      if (error instanceof Unusable || this.isStopping) throw error;
      this.lastFailure = { at: db.now, message: causeOf(error) };
    }
    this.dueAt = performance.now() + (this.lastFailure ? RETRY_MS : this.everyMinutes() * MINUTE_MS);
  }

  private async report(tenantId: string): Promise<void> {
    const message = backupTrouble(this.lastFailure, await this.folders.secondStatus(tenantId));
    if (message) this.troubles.raise('backups', 'warning', message);
    else this.troubles.clear('backups');
  }

  /** Once there is damage nothing runs, so every good backup stays. */
  private inTurn(work: (tenantId: string) => Promise<void>): Promise<void> {
    return this.turns.take('disk', async () => {
      try {
        const [tenantId] = this.isDamaged || this.isStopping ? [] : await this.server.database.tenantIds();
        if (!tenantId) return;
        await work(tenantId);
        await this.report(tenantId);
      } catch (err) {
        this.noticeDamage(err);
        if (!this.isDamaged && !this.isStopping)
          this.server.app.log.error({ err }, 'Could not check or back up the data');
      }
    });
  }
}
