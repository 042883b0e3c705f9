import type { Wish } from './plan.ts';

/** One sale as the till and the guest know it. Nothing here is read back from the hub's records. */
export interface Sale extends Wish {
  /** The editions of the menu that may have priced it: more than one if prices changed while it was sent. */
  editions: { from: number; to: number };
  /** Whether the till tried to send it as an ordinary order. */
  sentLive: boolean;
  /** What the guest was told. */
  token?: string;
  /** Set once the hub has acknowledged it. */
  orderId?: string;
  offline?: { served: boolean };
  /** In cents. */
  taken?: number;
  invoiceNo?: string | null;
  cancelled?: boolean;
}

export type End = 'hub' | 'cloud';

/** What the managers at the two ends were told had been saved. */
export interface Edits {
  /** By dish, the last title that each end gave it. */
  titles: Map<string, Partial<Record<End, string>>>;
  phones: Set<string>;
  /** Ids of reservations. */
  bookings: string[];
  /** Those phones and reservations that either end was asked to delete. */
  deleted: Set<string>;
}

export class Ledger {
  readonly sales: Sale[] = [];
  readonly edits: Edits = { titles: new Map(), phones: new Set(), bookings: [], deleted: new Set() };
  /** Ids of the orders that a cook was told are handed over. */
  readonly handedOver = new Set<string>();
  /** What went wrong in front of an actor, such as a refusal that it had no reason to expect. */
  readonly surprises: string[] = [];
  /** The latest edition of the menu that was sent to the hub, and the latest that it acknowledged. */
  readonly edition = { sent: 0, saved: 0 };
  /** How often each thing worth telling happened. */
  readonly counts = new Map<string, number>();

  count(what: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
  }
}
