import { LRUCache } from 'lru-cache';
import { changesSince } from '#core/changes/change-log.ts';
import type { Reader } from '#core/db/reader.ts';
import type { Stock } from '#shared/api/inventory.ts';
import { stocksByName, totalOf } from './stocks.ts';

const REMEMBERED_RESTAURANTS = 2000;
// Past this many changes, adding the ledger up again is about as quick.
const LONGEST_CATCH_UP = 5000;

interface Totals {
  seq: number;
  byStock: ReadonlyMap<string, number>;
}

/** Those that still hold once the movements since are added. None, if a movement was altered or the log is short. */
async function carriedForward(db: Reader, { seq, byStock }: Totals): Promise<Map<string, number>> {
  const since = await changesSince(db, seq, LONGEST_CATCH_UP);
  const movements = since?.filter(({ tableName }) => tableName === 'stockMovements');
  if (!movements?.every(({ kind }) => kind === 'insert')) return new Map();
  const totals = new Map(byStock);
  for (const { rowId } of movements) {
    const { stockId, ml } = await db.get('stockMovements', rowId);
    const before = totals.get(stockId);
    if (before !== undefined) totals.set(stockId, before + ml);
  }
  return totals;
}

/** A page left open in a rush asks after every sale, and must not have the whole ledger added up each time. */
export class RunningTotals {
  private readonly byLog = new LRUCache<string, Totals>({ max: REMEMBERED_RESTAURANTS });

  /** `db` must see one committed moment. */
  async listStocks(db: Reader): Promise<Stock[]> {
    const { logId, seq } = await db.tenant();
    const known = this.byLog.get(logId);
    const byStock = known ? await carriedForward(db, known) : new Map<string, number>();
    const stocks: Stock[] = [];
    for (const { id, name, lowMl } of await stocksByName(db)) {
      const totalQuantityMl = byStock.get(id) ?? (await totalOf(db, id));
      byStock.set(id, totalQuantityMl);
      stocks.push({ id, name, totalQuantityMl, lowMl, isLow: totalQuantityMl <= (lowMl ?? 0) });
    }
    this.byLog.set(logId, { seq, byStock });
    return stocks;
  }
}
