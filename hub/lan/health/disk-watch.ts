import type { Database } from '#core/db/database.ts';
import { ifThereIsRoom, isDiskFull } from '#core/disk-full.ts';
import { fillReserve, MB, roomIn, type Room } from './disk-room.ts';
import type { Troubles } from './troubles.ts';

/** Worst first. A year of sales is some hundreds of megabytes. */
const SHORTAGES = [
  {
    underBytes: 50 * MB,
    level: 'urgent',
    message:
      "The hub's disk is almost full, and orders will soon be refused. Remove other files from the hub's computer now.",
  },
  {
    underBytes: 1000 * MB,
    level: 'warning',
    message:
      "The hub's disk is getting full. Remove files that you do not need from the hub's computer, but none from Servery's data folder.",
  },
] as const;

const FULL =
  "The hub's disk is full, so it cannot save orders. Remove other files from the hub's computer; it then carries on by itself.";

// A disk that hovers at a limit must not raise and clear its warning every second.
const CLEARS_AT = 1.1;
// More than an order takes, so that a few freed bytes are not taken for a recovery.
const TRIAL_BYTES = 256_000;
const TRIAL_ID = 'is there room?';
const NO_ROOM_BYTES = MB;

/** Warns as the disk fills, raises the alarm at the first write that fails, and clears it when one fits again. */
export class DiskWatch {
  private isFull = false;
  private hasReserve = false;
  private shortage: (typeof SHORTAGES)[number] | undefined;
  private readonly database: Database;
  private readonly troubles: Troubles;
  private readonly folder: string | undefined;

  constructor(database: Database, troubles: Troubles, folder: string | undefined) {
    this.database = database;
    this.troubles = troubles;
    this.folder = folder;
    database.onFailure((error) => {
      if (isDiskFull(error)) this.soundAlarm();
    });
  }

  room(): Promise<Room | null> {
    return this.folder ? roomIn(this.folder) : Promise.resolve(null);
  }

  async look(): Promise<void> {
    const free = (await this.room())?.freeBytes ?? Infinity;
    if (free < NO_ROOM_BYTES) return this.soundAlarm();
    if (this.isFull && !(await this.canWrite())) return;
    this.isFull = false;

    this.shortage = SHORTAGES.find(
      (each) => free < each.underBytes * (each === this.shortage ? CLEARS_AT : 1),
    );
    if (this.shortage) this.troubles.raise('disk', this.shortage.level, this.shortage.message);
    else this.troubles.clear('disk');

    if (!this.folder || this.hasReserve || free < 3 * NO_ROOM_BYTES) return;
    this.hasReserve = true;
    await fillReserve(this.folder);
  }

  private soundAlarm(): void {
    this.isFull = true;
    this.troubles.raise('disk', 'urgent', FULL);
  }

  /** Free space alone proves nothing: the limit may be on the database's own size. */
  private async canWrite(): Promise<boolean> {
    const [tenantId] = await this.database.tenantIds();
    if (!tenantId) return true;
    const trial = this.database.write(tenantId, async (db) => {
      await db.insert('replies', {
        id: TRIAL_ID,
        fingerprint: '',
        body: ' '.repeat(TRIAL_BYTES),
        createdAt: db.now,
      });
      await db.delete('replies', TRIAL_ID);
    });
    return (await ifThereIsRoom(trial)) !== null;
  }
}
