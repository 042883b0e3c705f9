import type { Writer } from '#core/db/writer.ts';

/**
 * Takes every sale out of the ledger. A count is stored as its difference from a total that included the sales
 * before it, so it absorbs them and still comes to what was on the shelf.
 */
export async function forgetSales(db: Writer): Promise<void> {
  const movements = await db
    .selectFrom('stockMovements')
    .select(['id', 'stockId', 'kind', 'ml'])
    .orderBy('stockId')
    .orderBy('madeAt')
    .orderBy('id')
    .execute();
  const sinceCount = new Map<string, number>();
  for (const { id, stockId, kind, ml } of movements) {
    const withEarlierSales = ml + (sinceCount.get(stockId) ?? 0);
    if (kind === 'sale' || kind === 'restored') {
      await db.delete('stockMovements', id);
      sinceCount.set(stockId, withEarlierSales);
    } else if (kind === 'count' || kind === 'removed') {
      await db.update('stockMovements', id, { ml: withEarlierSales });
      sinceCount.delete(stockId);
    }
  }
}
