import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { Refused } from '#kit/api/request.ts';
import type { Entry } from '#pos/outbox/entry.ts';
import { hubLine } from '#pos/outbox/hub-line.ts';
import { type HubLine, Outbox } from '#pos/outbox/outbox.ts';
import { Shelf } from '#pos/outbox/shelf.ts';
import type { Ledger, Sale } from '../ledger.ts';

const stored = z.object({ orderId: z.string(), invoiceNo: z.string().nullish() });

export type Stored = z.output<typeof stored>;

/** The till's own outbox, on an IndexedDB in memory, with an ear on its line to the hub. */
export class TillOutbox {
  /** The sales whose guests hold a lettered token, by order id. */
  readonly waiting = new Map<string, Sale>();
  private readonly shelf = new Shelf(randomUUID(), () => Promise.resolve());
  private readonly outbox: Outbox;
  private readonly onStored: (sale: Sale, reply: Stored) => void;
  private selling: { sale: Sale; reply?: unknown } | undefined;

  constructor(ledger: Ledger, onStored: (sale: Sale, reply: Stored) => void) {
    // The outbox rides out a hub that fails or refuses, which here it has no reason to do.
    const noteRefusal = ({ sale }: Entry, error: unknown, expected?: number): never => {
      if (error instanceof Refused && error.status !== expected)
        ledger.surprises.push(`The outbox, for ${sale.callName}: ${error.status} ${error.message}`);
      throw error;
    };
    const line: HubLine = {
      place: async (entry) => {
        const { selling } = this;
        if (selling) selling.sale.sentLive = true;
        const reply = await hubLine.place(entry).catch((error) => noteRefusal(entry, error, 409));
        if (selling) selling.reply = reply;
        return reply;
      },
      replay: async (entry) => {
        const reply = await hubLine.replay(entry).catch((error) => noteRefusal(entry, error));
        const sale = this.waiting.get(entry.sale.orderId);
        this.waiting.delete(entry.sale.orderId);
        if (sale) onStored(sale, stored.parse(reply));
      },
    };
    this.outbox = new Outbox(this.shelf, line);
    this.onStored = onStored;
  }

  /** Answers the token for the guest. */
  async sell(sale: Sale, entry: Entry): Promise<string> {
    const { orderId } = entry.sale;
    this.selling = { sale };
    const { tokenLabel } = await this.outbox.sell(entry, false);
    if (tokenLabel.startsWith(entry.letter)) this.waiting.set(orderId, sale);
    else this.onStored(sale, stored.parse(this.selling.reply));
    return tokenLabel;
  }

  /** As a cashier does from the list of waiting orders. */
  async amend(orderId: string, change: Partial<Entry['sale']>): Promise<void> {
    await this.shelf.change(orderId, (entry) => ({ ...entry, sale: { ...entry.sale, ...change } }));
  }

  /** Tries once, and answers whether all is handed in. */
  async deliver(): Promise<boolean> {
    if (this.waiting.size > 0) await this.outbox.deliver();
    return this.waiting.size === 0;
  }
}
