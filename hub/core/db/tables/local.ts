// Local records: they stay in the database that made them. Instants are epoch milliseconds.

import type { Printer } from '#shared/api/printers.ts';

export interface SessionRow {
  id: string;
  userId: string;
  secretHash: string;
  userAgent: string;
  ip: string;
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

export type PrinterRow = Omit<Printer, 'queued'>;

/** Names what to print and holds none of it: cheap to write, and no guest's details outlive the guest. */
export interface PrintJobRow {
  /** Ids rise with time, so they are the queue's order. */
  id: string;
  printerId: string;
  kind: 'ticket' | 'receipt' | 'token' | 'test';
  /** The order of a ticket or token, the invoice of a receipt, the printer of a test. */
  subjectId: string;
  reprint: boolean;
  /** An attempt broke off after sending, so a copy may have come out. */
  maybePrinted: boolean;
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
