import { failureOf, troubleAfter } from './answers.ts';
import { isWaiting, type Entry, type Waiting } from './entry.ts';
import type { Shelf } from './shelf.ts';

// All that a guest is kept waiting, and only the first: later sales queue behind that one at once.
const PATIENCE_MS = 4000;
// Past this, the tab that was asking the hub for a number has been closed.
const ABANDONED_MS = 4 * PATIENCE_MS;

export interface Placed {
  tokenLabel: string;
  invoiceId: string | null;
}

/** Both reject as `request` does. */
export interface HubLine {
  /** The ordinary way: the hub prices the order, and may refuse it. */
  place: (entry: Entry) => Promise<Placed>;
  replay: (entry: Waiting) => Promise<unknown>;
}

/** The browser would not store the order, and the hub has not taken it. No money should change hands. */
export class NotKept extends Error {
  /** The hub may have it after all. The same cart can safely be sent again. */
  readonly unanswered: boolean;

  constructor(unanswered: boolean) {
    super('The order could not be stored.');
    this.unanswered = unanswered;
  }
}

const holdsTheQueue = (entry: Entry): boolean => isWaiting(entry) && !entry.trouble?.setAside;
const lettered = ({ tokenLabel }: Waiting): Placed => ({ tokenLabel, invoiceId: null });

function within<Result>(limitMs: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('No answer in time.')), limitMs);
    void work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

/**
 * The one road by which an order leaves the till: onto the shelf first, and off it only once the hub has said that
 * it has it. The hub takes an order id once, so any tab may send any order again, and none needs to lead.
 */
export class Outbox {
  private readonly shelf: Shelf;
  private readonly hub: HubLine;
  private readonly patienceMs: number;
  /** Orders set aside get one more try from each new page, since an upgrade or a restore may have cured them. */
  private readonly tried = new Set<string>();
  private delivering: Promise<void> | null = null;
  private askedAgain = false;

  constructor(shelf: Shelf, hub: HubLine, patienceMs = PATIENCE_MS) {
    this.shelf = shelf;
    this.hub = hub;
    this.patienceMs = patienceMs;
  }

  /** Resolves to the hub's token or a lettered one. Rejects with the hub's refusal, or `NotKept`. Safe to repeat. */
  async sell(rung: Entry, outOfReach: boolean): Promise<Placed> {
    let entry: Entry;
    try {
      const waits = outOfReach || (await this.shelf.contents()).entries.some(holdsTheQueue);
      entry = await (waits ? this.shelf.hold(rung) : this.shelf.put({ ...rung, writtenAt: Date.now() }));
    } catch {
      if (outOfReach) throw new NotKept(false);
      return this.sellUnkept(rung);
    }
    return isWaiting(entry) ? lettered(entry) : this.offer(entry);
  }

  /** Sends what waits, oldest first, until the hub takes no more. A call meanwhile earns one more round. */
  deliver(): Promise<void> {
    this.askedAgain = true;
    return (this.delivering ??= this.deliverRounds().finally(() => (this.delivering = null)));
  }

  /** Gives the orders that were set aside another try. */
  deliverAll(): Promise<void> {
    this.tried.clear();
    return this.deliver();
  }

  private async sellUnkept(entry: Entry): Promise<Placed> {
    try {
      return await this.hub.place(entry);
    } catch (error) {
      throw failureOf(error).kind === 'silent' ? new NotKept(true) : error;
    }
  }

  private async offer(entry: Entry): Promise<Placed> {
    const { orderId } = entry.sale;
    // If it cannot be taken off, it is sent again later, which doubles nothing.
    const takeOff = (): Promise<unknown> => this.shelf.change(orderId, () => null).catch(() => null);
    try {
      const placed = await within(this.patienceMs, this.hub.place(entry));
      await takeOff();
      return placed;
    } catch (error) {
      const failure = failureOf(error);
      if (failure.kind === 'refused') {
        await takeOff();
        throw error;
      }
      const held = await this.shelf
        .hold({ ...entry, unanswered: failure.kind === 'silent' })
        .catch(() => null);
      if (held) return lettered(held);
      await takeOff();
      throw new NotKept(true);
    }
  }

  private async deliverRounds(): Promise<void> {
    while (this.askedAgain) {
      this.askedAgain = false;
      while (await this.deliverNext());
    }
  }

  /** Reads the shelf afresh, for what other tabs have sent, paid or served. False when there is no going on. */
  private async deliverNext(): Promise<boolean> {
    const next = (await this.shelf.contents()).entries.find((entry) => this.isDue(entry));
    if (!next) return false;
    const sent = isWaiting(next) ? next : await this.shelf.hold({ ...next, unanswered: true });
    const { orderId, payment } = sent.sale;
    try {
      await this.hub.replay(sent);
    } catch (error) {
      const failure = failureOf(error);
      const trouble = troubleAfter(failure, sent.trouble);
      if (JSON.stringify(trouble) !== JSON.stringify(sent.trouble))
        await this.shelf.change(orderId, (entry) => ({ ...entry, trouble }));
      const passedOver = trouble?.setAside === true && ['refused', 'failed'].includes(failure.kind);
      if (passedOver) this.tried.add(orderId);
      return passedOver;
    }
    // Money taken while the order was on its way has still to be told.
    await this.shelf.change(orderId, (entry) =>
      entry.sale.payment && !payment ? { ...entry, trouble: null } : null,
    );
    return true;
  }

  private isDue(entry: Entry): boolean {
    if (!isWaiting(entry)) return Math.abs(Date.now() - entry.writtenAt) > ABANDONED_MS;
    return !entry.trouble?.setAside || !this.tried.has(entry.sale.orderId);
  }
}
