import type { Reader } from '#core/db/reader.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { listed } from '../listed.ts';

export async function listTables(db: Reader): Promise<StoreTable[]> {
  return (await listed(db, 'diningTables')).map((table) => ({
    ...table,
    tableTitle: table.title,
    spot: table.spot ?? undefined,
  }));
}
