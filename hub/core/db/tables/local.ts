// Local records: they stay in the database that made them. Instants are epoch milliseconds.

import type { ScreenRole } from '#shared/access/screen-roles.ts';
import type { Printer } from '#shared/api/printers.ts';
import type { TillPrinters } from '#shared/api/printing.ts';
import type { KitchenNews } from '#shared/paper/ticket-slip.ts';
import type { OrderItemRow } from './service.ts';

export interface SessionRow {
  id: string;
  userId: string;
  secretHash: string;
  userAgent: string;
  ip: string;
  /** On a paired till, names the PIN of whoever is at it. */
  unlockedWith: string | null;
  createdAt: number;
  expiresAt: number;
}

export interface ReplyRow {
  /** The Idempotency-Key. */
  id: string;
  fingerprint: string;
  body: string;
  createdAt: number;
}

export interface TillRow {
  id: string;
  letter: string;
  createdAt: number;
}

export interface TillPrintersRow extends TillPrinters {
  /** The till's. */
  id: string;
}

/** Its id is also that of its user and of its session. */
export interface PairedScreenRow {
  id: string;
  role: ScreenRole;
  /** The till that it is, or that it follows. */
  tillId: string | null;
  lastSeenAt: number;
}

export interface PrinterRow extends Omit<Printer, 'queued' | 'unprintable'> {
  /** How it shows that it has read a job. Null until that is known. */
  habit: 'answers' | 'hangsUp' | 'mute' | null;
}

/** Names what to print and holds none of it: cheap to write, and no guest's details outlive the guest. */
export interface PrintJobRow {
  /** Ids rise with time, so they are the queue's order. */
  id: string;
  printerId: string;
  kind:
    | 'ticket'
    | 'cancel'
    | 'news'
    | 'bill'
    | 'receipt'
    | 'creditNote'
    | 'token'
    | 'test'
    | 'xReport'
    | 'zReport';
  /** The order of a ticket, cancel ticket, news or token, the invoice of a receipt, the printer of a test. */
  subjectId: string;
  /** The items on a slip for the kitchen. For a bill, whose subject is its share or first order, its orders. */
  itemIds: string[] | null;
  /** Of each of those, in the same order: what a later slip may change, and so this one must not follow. */
  asQueued: Pick<OrderItemRow, 'held' | 'quantity'>[] | null;
  /** The station that it is for, unless it is for the whole kitchen. */
  stationId: string | null;
  news: (KitchenNews & { at: number }) | null;
  reprint: boolean;
  /** The run of the hub that may be sending it. */
  claimedBy: string | null;
  /** A copy may have come out, as when an attempt broke off after sending. */
  maybePrinted: boolean;
  /** The title of the printer that it was moved from. */
  meantFor: string | null;
  /** It could not be laid out, so later jobs pass it. */
  setAside: boolean;
  finishedAt: number | null;
}

/** Sales added up by currency, dimension and key: a count and two amounts for each key. */
export type Tally = { currency: string; dimension: string; rows: [string, number, number, number][] }[];

/** Can always be made again from the sales. */
export interface RollUpRow {
  /** A business day, or a month as `YYYY-MM`. */
  id: string;
  /** The time zone and day start that it was made under. */
  clock: string;
  tally: Tally;
}

/** How far something that follows the change log has read. */
export interface LogCursorRow {
  id: string;
  seq: number;
}

/** In the cloud, a slug or a QR code that leads to this restaurant. No two restaurants have the same. */
export interface PublicNameRow {
  id: string;
  claimedAt: number;
}
