import type { Write } from '#core/db/tables.ts';
import type { Transaction } from '#sync/protocol.ts';
import { toSent } from '#sync/records/on-the-wire.ts';

// Large enough that a slow round trip is paid seldom, small enough that storing it holds no order up for long.
const FULL = { changes: 1000, bytes: 400_000 };
// Only a transaction as large as an import, or the clearing of practice sales, is ever split.
const BURSTING = { changes: 5000, bytes: 3_000_000 };
const FRAME_BYTES = 100;

/** The transactions of one batch, as it fills. */
export class Parcel {
  readonly transactions: Transaction[] = [];
  private changes = 0;
  private bytes = 0;

  get isFull(): boolean {
    return this.changes >= FULL.changes || this.bytes >= FULL.bytes;
  }

  get isBursting(): boolean {
    return this.changes >= BURSTING.changes || this.bytes >= BURSTING.bytes;
  }

  /** Whether a write belongs to the latest transaction. Rows from a whole copy share a stamp, but not an epoch. */
  continues({ stamp, epoch }: Pick<Transaction, 'stamp' | 'epoch'>): boolean {
    const latest = this.transactions.at(-1);
    return latest?.stamp === stamp && latest.epoch === epoch;
  }

  begin(stamp: string, epoch: number): void {
    this.transactions.push({ stamp, epoch, changes: [] });
  }

  add(write: Write): void {
    const change = toSent(write);
    this.transactions.at(-1)?.changes.push(change);
    this.changes += 1;
    this.bytes += FRAME_BYTES + Buffer.byteLength(JSON.stringify(change.fields));
  }
}
