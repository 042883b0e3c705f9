import { v5 as idFromName } from 'uuid';
import type { Reader } from '#core/db/reader.ts';
import type { StockRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { Refusal } from '#shared/refusal.ts';

const STOCK_NAMES = '6f0c3a52-8d1e-4b7a-9c64-2e5b7d90a1f3';

export async function getStock(db: Reader, id: string): Promise<StockRow> {
  const stock = await db.find('stocks', id);
  if (stock?.archivedAt !== null) throw new Refusal(404, 'Stock not found. It may have been removed.');
  return stock;
}

/** Starts the stock if it is new. One that was removed comes back empty, with its history. */
export async function stockNamed(db: Writer, name: string): Promise<StockRow> {
  const id = idFromName(name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' '), STOCK_NAMES);
  const known = await db.find('stocks', id);
  if (known?.archivedAt === null) return known;
  const fields = { name, lowMl: null, archivedAt: null };
  await (known ? db.update('stocks', id, fields) : db.insert('stocks', { id, ...fields }));
  return { id, ...fields };
}

export async function stocksByName(db: Reader): Promise<StockRow[]> {
  const stocks = await db.selectFrom('stocks').selectAll().where('archivedAt', 'is', null).execute();
  return stocks.sort((a, b) => a.name.localeCompare(b.name));
}

/** Read from the index alone. */
export async function totalOf(db: Reader, stockId: string): Promise<number> {
  const { total } = await db
    .selectFrom('stockMovements')
    .select(({ fn }) => fn.sum<number | null>('ml').as('total'))
    .where('stockId', '=', stockId)
    .executeTakeFirstOrThrow();
  return total ?? 0;
}
