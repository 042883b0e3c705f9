import type { StoredZ } from '#shared/api/shift-report.ts';
import type { Minor } from '#shared/money/money.ts';

export interface ShiftRow {
  id: string;
  /** At most one of these two is set. Tills are local rows, so `title` keeps the name. */
  tillId: string | null;
  waiterId: string | null;
  title: string;
  currency: string;
  openingFloat: Minor;
  openedAt: number;
  openedBy: string;
  /** These four are set together, once. */
  closedAt: number | null;
  series: string | null;
  number: number | null;
  z: StoredZ | null;
  /** Any further copy of the Z says REPRINT. */
  printed: boolean;
}

export interface CashMoveRow {
  id: string;
  shiftId: string;
  /** Below 0 for cash taken out. */
  amount: Minor;
  reason: string;
  madeAt: number;
  madeBy: string;
}

export const ENTERED_TABLES = ['payments', 'invoices', 'creditNotes', 'writeOffs'] as const;

/** Says which shift a record of money belongs to. Its id is that record's, so nothing can be in two. */
export interface ShiftEntryRow {
  id: string;
  kind: (typeof ENTERED_TABLES)[number];
  /** Null until a shift takes it in. */
  shiftId: string | null;
  /** It came after that shift's Z. */
  late: boolean;
  tillId: string | null;
  madeAt: number;
  madeBy: string;
}
