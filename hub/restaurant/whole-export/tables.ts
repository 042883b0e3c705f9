import { setImmediate as yieldToOrders } from 'node:timers/promises';
import type { Reader } from '#core/db/reader.ts';
import { isTable, TABLE_KINDS, type LoggedTable, type Tables } from '#core/db/tables.ts';
import { fieldsOf } from '#core/db/writer.ts';

const ROWS_AT_ONCE = 200;

/** Everything that is the restaurant's own, as against one computer's. A new table joins by itself. */
export const EXPORTED_TABLES: readonly LoggedTable[] = Object.keys(TABLE_KINDS).filter(
  (name): name is LoggedTable => isTable(name) && TABLE_KINDS[name] !== 'local',
);

/** What would let whoever holds the zip in. A webhook's address often has a key in it. */
const WITHHELD: Partial<Record<LoggedTable, readonly string[]>> = {
  users: ['passwordHash', 'pin'],
  webhooks: ['url'],
  webhookSecrets: ['secret'],
} satisfies { [Name in LoggedTable]?: (keyof Tables[Name])[] };

/** Each page is a query of its own, so no transaction is held and orders are served between them. */
export async function* pagesOf<Row extends { id: string }>(
  readAfter: (id: string, most: number) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let after: string | undefined = '';
  while (after !== undefined) {
    const rows: Row[] = await readAfter(after, ROWS_AT_ONCE);
    if (rows.length > 0) yield rows;
    after = rows[ROWS_AT_ONCE - 1]?.id;
    await yieldToOrders();
  }
}

export const jsonLines = (rows: readonly object[]): string =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export async function* linesOf(db: Reader, table: LoggedTable): AsyncGenerator<string> {
  const withheld = WITHHELD[table] ?? [];
  const shown = (row: { id: string }): object => ({
    id: row.id,
    ...Object.fromEntries(Object.entries(fieldsOf(row)).filter(([name]) => !withheld.includes(name))),
  });
  const pages = pagesOf((after, most) =>
    db.selectFrom(table).selectAll().where('id', '>', after).orderBy('id').limit(most).execute(),
  );
  for await (const rows of pages) yield jsonLines(rows.map(shown));
}
