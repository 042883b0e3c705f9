import type { Reader } from '#core/db/reader.ts';
import { stocksByName, totalOf } from '../inventory/stocks.ts';
import type { CsvRow, CsvTable } from './csv.ts';

const COLUMNS = { name: 'Name', ml: 'In stock (ml)', lowMl: 'Low at (ml)' };

type Column = keyof typeof COLUMNS;

async function* partsOf(db: Reader): AsyncGenerator<CsvRow<Column>[]> {
  for (const { id, name, lowMl } of await stocksByName(db))
    yield [{ name, lowMl, ml: await totalOf(db, id) }];
}

export function stockTable(db: Reader): CsvTable<Column> {
  return { columns: COLUMNS, parts: partsOf(db) };
}
