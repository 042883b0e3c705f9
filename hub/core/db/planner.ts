import { sql } from 'kysely';
import type { Engine } from './engine.ts';

const MANY_ROWS = 1_000_000;
const FEW_ROWS = 100;
const ROWS_PER_VALUE = 10;

interface IndexShape {
  tableName: string;
  indexName: string;
  isUnique: number;
  isPartial: number;
  columns: string;
}

function statisticsOf({ isUnique, isPartial, columns }: IndexShape): string {
  const rows = isPartial ? FEW_ROWS : MANY_ROWS;
  const matches = columns.split(',').map((column, place, all) => {
    if (place === 0 && column === 'tenant_id') return rows;
    return isUnique && place === all.length - 1 ? 1 : Math.max(2, ROWS_PER_VALUE - place);
  });
  return [rows, ...matches].join(' ');
}

/**
 * Left alone, SQLite guesses that `tenant_id = ?` leaves ten rows, and so scans a whole table by its primary key
 * rather than use an index. Fixed statistics tell it otherwise, and give a new hub the same plans as an old one.
 */
export async function briefSqlitePlanner(kysely: Engine['kysely']): Promise<void> {
  await kysely.transaction().execute(async (transaction) => {
    await sql`analyze sqlite_schema`.execute(transaction);
    await sql`delete from sqlite_stat1`.execute(transaction);
    const { rows: indexes } = await sql<IndexShape>`
      select t.name as table_name, iif(t.wr and i.origin = 'pk', t.name, i.name) as index_name,
        i."unique" as is_unique, i.partial as is_partial,
        (select group_concat(name) from pragma_index_info(i.name)) as columns
      from pragma_table_list t, pragma_index_list(t.name) i
      where t.schema = 'main' and t.name not like 'sqlite%'`.execute(transaction);
    for (const index of indexes) {
      await sql`insert into sqlite_stat1 values (${index.tableName}, ${index.indexName}, ${statisticsOf(index)})`.execute(
        transaction,
      );
    }
    await sql`analyze sqlite_schema`.execute(transaction);
  });
}
