import { Readable } from 'node:stream';
import { setImmediate as yieldToOrders } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { Download } from '#core/http/api.ts';
import type { Spreadsheet } from '#shared/api/exports.ts';
import { keepText } from './keep-text.ts';

/** A figure must be a number, or a negative one would be written as text. */
export type CsvCell = string | number | boolean | null | undefined;

export type CsvRow<Key extends string> = Partial<Record<Key, CsvCell>>;

export interface CsvTable<Key extends string> {
  /** Headers by key, in their order. */
  columns: Record<Key, string>;
  /** Each a few milliseconds' work. Orders are served between them. */
  parts: AsyncIterable<CsvRow<Key>[]> | Iterable<CsvRow<Key>[]>;
}

async function* write<Key extends string>(
  { columns, parts }: CsvTable<Key>,
  { decimalMark }: Spreadsheet,
): AsyncGenerator<string> {
  const hasComma = decimalMark === 'comma';
  const options = {
    columns: Object.entries<string>(columns).map(([key, header]) => ({ key, header })),
    delimiter: hasComma ? ';' : ',',
    record_delimiter: '\r\n',
    // A spreadsheet that expects the other delimiter must not find the start of a formula inside a name.
    quoted_match: /[\r\n;\t]/,
    cast: {
      string: keepText,
      number: (figure: number) => (hasComma ? String(figure).replace('.', ',') : String(figure)),
      boolean: (isSo: boolean) => (isSo ? 'Yes' : 'No'),
    },
  };
  // Without the mark, Excel does not read UTF-8.
  yield `\uFEFF${stringify([], { ...options, header: true })}`;
  for await (const rows of parts) {
    yield stringify(rows, options);
    await yieldToOrders();
  }
}

/** Written as fast as it is read, so a long one takes no more memory than a short one. */
export function csvFile<Key extends string>(
  name: string,
  table: CsvTable<Key>,
  style: Spreadsheet,
): Download {
  return { name: `${name}.csv`, body: Readable.from(write(table, style), { objectMode: false }) };
}
