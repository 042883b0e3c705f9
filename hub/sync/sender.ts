import { isDeepStrictEqual } from 'node:util';
import type { Database } from '#core/db/database.ts';
import { Goodbye, type Line } from './line.ts';
import type { Batch, Position } from './protocol.ts';
import { nextBatch } from './send/next-batch.ts';

// The screens and the till's reply go first, and changes that come together share a batch.
const GATHER_MS = 20;
// A peer that answers pings but stores nothing is as good as gone.
const LONGEST_WAIT_MS = 3 * 60 * 1000;

export interface Sending {
  database: Database;
  tenantId: string;
  /** Its origin. */
  peer: string;
  /** What it holds already. */
  from: Position | null;
  /** Called once a batch is read. Throws a `Goodbye` if the peer may not have it. */
  check?: () => Promise<unknown>;
  acknowledged: (batch: Batch) => Promise<void>;
}

/** Sends this end's changes down one line, a batch at a time, so that neither end's memory can grow. */
export class Sender {
  private readonly line: Line;
  private readonly sending: Sending;
  private hasNews = true;
  private failure: unknown;
  private wakeUp = (): void => undefined;
  private onAck: (to: Position) => void = () => undefined;

  constructor(line: Line, sending: Sending) {
    this.line = line;
    this.sending = sending;
    void line.closed.then(() => this.wakeUp());
  }

  wake(): void {
    if (this.hasNews) return;
    this.hasNews = true;
    setTimeout(() => this.wakeUp(), GATHER_MS);
  }

  /** Makes `run` reject, but only once all that is waiting has been sent. */
  failOnceSent(error: unknown): void {
    this.failure = error;
    this.wake();
  }

  acknowledge(to: Position): void {
    this.onAck(to);
  }

  /** Resolves when the line closes. The first batch is sent even if empty: it says that nothing is waiting. */
  async run(): Promise<void> {
    const { check, acknowledged } = this.sending;
    let held = this.sending.from;
    let readAhead: Batch | null = null;
    for (let isFirst = true; this.line.isOpen; isFirst = false) {
      const batch: Batch = readAhead ?? (await this.read(held));
      readAhead = null;
      if (isFirst || !isDeepStrictEqual(batch.to, held)) {
        await check?.();
        // Of a backlog, the next batch is read while the other end stores this one.
        const [isDelivered, next] = await Promise.all([
          this.deliver(batch),
          batch.more ? this.read(batch.to) : null,
        ]);
        if (!isDelivered) return;
        readAhead = next;
        held = batch.to;
        await acknowledged(batch);
      }
      if (!batch.more && this.failure) throw this.failure;
      if (!batch.more && !this.hasNews && this.line.isOpen)
        await new Promise<void>((resolve) => (this.wakeUp = resolve));
    }
  }

  private read(from: Position | null): Promise<Batch> {
    const { database, tenantId, peer } = this.sending;
    this.hasNews = false;
    return nextBatch(database, tenantId, peer, from);
  }

  /** Resolves to false if the line closed first. */
  private deliver(batch: Batch): Promise<boolean> {
    if (!this.line.isOpen) return Promise.resolve(false);
    let timer: NodeJS.Timeout | undefined;
    const delivered = new Promise<boolean>((resolve, reject) => {
      timer = setTimeout(() => reject(new Goodbye('The other end did not answer.')), LONGEST_WAIT_MS);
      this.onAck = (to) => isDeepStrictEqual(to, batch.to) && resolve(true);
      this.wakeUp = () => this.line.isOpen || resolve(false);
    });
    this.line.send(batch);
    return delivered.finally(() => clearTimeout(timer));
  }
}
