// Local records: they stay in the database that made them. Instants are epoch milliseconds.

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
