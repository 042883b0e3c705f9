import type { MovementKind } from '#shared/api/inventory.ts';

// Shared records of the alcohol inventory. Amounts are whole millilitres; instants are epoch milliseconds.

/** Holds no total: that is the sum of its movements, so two copies of a restaurant merge by addition. */
export interface StockRow {
  /** Made from its name, so the same stock started in two places is one record. */
  id: string;
  name: string;
  /** It is marked as low at or below this. */
  lowMl: number | null;
  archivedAt: number | null;
}

export interface StockMovementRow {
  /** A sale's is that of its order item, which is how a cancellation finds it. */
  id: string;
  stockId: string;
  kind: MovementKind;
  /** Negative for what leaves the stock. */
  ml: number;
  note: string | null;
  orderId: string | null;
  madeAt: number;
  madeBy: string;
}

/** What one serving takes from a stock. */
export interface PourRow {
  /** That of its menu item or variant. */
  id: string;
  stockId: string;
  ml: number;
}
